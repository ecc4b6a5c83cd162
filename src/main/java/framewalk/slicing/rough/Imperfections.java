package framewalk.slicing.rough;

import framewalk.analysis.Colors;
import framewalk.analysis.Picture;
import framewalk.clipfile.Cleanup;
import framewalk.image.codec.CompactPixels;
import framewalk.model.Checkerboard;
import framewalk.model.Rect;
import framewalk.model.SheetBackground;
import framewalk.model.Size;
import framewalk.render.BackgroundRemoval;
import framewalk.render.Flattening;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.Axis;
import framewalk.slicing.grid.art.CellSampling;
import framewalk.slicing.grid.art.ColorKeys;
import framewalk.slicing.grid.art.SheetArt;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what should be taken off an image before it is cut. A clean sheet has nothing. Slow. */
public final class Imperfections {
  public static final String TEXT_HIDDEN =
      "its labels or credits are hidden, so that they are not in the frames";

  private static final int SMALLEST = 6;

  /** How far compression smears a banner's colour. */
  private static final int SMEAR = 2;

  private static final int NEARLY_WHITE = 15;

  /** The side of the part of a sheet on which a colour key is tried. */
  private static final int TRIED = 320;

  private Imperfections() {}

  /** All that a sheet needs. */
  public static Cleanup in(Pixels image) {
    Cleanup found = backgroundOf(CompactPixels.uncompacted(image));
    return withTextOn(Picture.of(shown(image, found)), found, keyBeside(found, image));
  }

  /** The image with that cleanup, and with the colour key that it has if that is still needed. */
  public static Pixels shown(Pixels image, Cleanup cleanup) {
    return Flattening.flatten(cleanup.applyTo(image), List.of(), keyBeside(cleanup, image));
  }

  private static @Nullable Integer keyBeside(Cleanup cleanup, Pixels image) {
    return cleanup.background() == null ? ColorKeys.keyOf(image) : null;
  }

  /** The background, if a colour key would not do for it, and any banner that hides it. */
  public static Cleanup backgroundOf(CompactPixels image) {
    Size size = image.size();
    boolean clearCorners =
        image.get(0, 0) >>> 24 == 0 && image.get(0, size.height() - 1) >>> 24 == 0;
    if (clearCorners || Math.min(size.width(), size.height()) < SMALLEST) {
      return Cleanup.NONE;
    }
    Pixels whole = image.whole();
    List<Rect> banners = Banners.on(whole);
    int top =
        banners.stream().filter(bar -> bar.y() == 0).mapToInt(bar -> bar.height() + SMEAR).sum();
    int height = size.height() - banners.stream().mapToInt(bar -> bar.height() + SMEAR).sum();
    if (height < SMALLEST) {
      return Cleanup.NONE;
    }
    Pixels rest = banners.isEmpty() ? whole : whole.crop(new Rect(0, top, size.width(), height));
    if (!ColorKeys.isOpaque(rest)) {
      return new Cleanup(null, banners);
    }
    return BackgroundFinder.find(rest)
        .filter(found -> !banners.isEmpty() || !keyWillDo(rest, found))
        .map(found -> new Cleanup(movedDown(found, top), banners))
        .orElse(Cleanup.NONE);
  }

  private static SheetBackground movedDown(SheetBackground found, int by) {
    Checkerboard squares = found.checkerboard();
    return squares == null || squares.size() == 0
        ? found
        : new SheetBackground(
            found.color(),
            found.tolerance(),
            found.enclosed(),
            new Checkerboard(squares.color(), squares.size(), squares.x(), squares.y() + by));
  }

  /** A key fails where it leaves a soft edge behind, or takes the whites of the eyes. */
  private static boolean keyWillDo(Pixels whole, SheetBackground found) {
    if (found.tolerance() > 0 || found.checkerboard() != null) {
      return false;
    }
    int key = 0xff000000 | found.color();
    Pixels pixels = partWithArt(whole, key);
    int[] left = BackgroundRemoval.apply(pixels, found).argb();
    // Hard pixel art on black can look blended too, but has only a few colours.
    long blends =
        IntStream.range(0, left.length)
            .filter(at -> left[at] != pixels.argb()[at] && left[at] != 0)
            .map(at -> pixels.argb()[at])
            .distinct()
            .limit(64)
            .count();
    boolean white = Colors.distance(key, 0xffffffff) <= NEARLY_WHITE;
    return blends < (Colors.distance(key, 0xff000000) < 64 ? 64 : 16)
        && !(white && Arrays.stream(left).anyMatch(color -> color == key));
  }

  /** A few figures tell as much as a large sheet. */
  private static Pixels partWithArt(Pixels whole, int key) {
    int[] art =
        Arrays.stream(CellSampling.spread(whole.argb().length, 1024))
            .filter(at -> whole.argb()[at] != key)
            .toArray();
    int middle = art.length == 0 ? 0 : art[art.length / 2];
    int x = Math.min(middle % whole.width() - TRIED / 2, whole.width() - TRIED);
    int y = Math.min(middle / whole.width() - TRIED / 2, whole.height() - TRIED);
    return whole.crop(
        new Rect(Math.max(0, x), Math.max(0, y), TRIED, TRIED).intersection(whole.bounds()));
  }

  /**
   * The cleanup with the text of a sheet erased too.
   *
   * @param shown the sheet, with that cleanup and its colour key applied
   */
  public static Cleanup withTextOn(Picture shown, Cleanup cleanup, @Nullable Integer colorKey) {
    SheetBackground background = cleanup.background();
    Integer behind = background == null ? colorKey : (Integer) background.color();
    List<Rect> text = TextFinder.find(shown, behind == null ? 0 : 0xff000000 | behind);
    if (text.isEmpty() || (cleanup.isEmpty() && isCaption(text, shown))) {
      return cleanup;
    }
    return cleanup.withErased(Stream.concat(cleanup.erased().stream(), text.stream()).toList());
  }

  /** The grid detector passes over credits under the art by itself. */
  private static boolean isCaption(List<Rect> text, Picture shown) {
    Rect all = text.stream().reduce(Rect.EMPTY, Rect::union);
    return shown.mask().artBottom(shown.bounds()).orElse(0) <= all.bottom()
        && new SheetArt(shown.image().whole()).limit(Axis.Y) <= all.y();
  }
}
