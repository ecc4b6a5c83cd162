package framewalk.image.codec;

import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;

/**
 * A picture that takes about the memory of its art. Of a large one that is mostly background, as a
 * rendered frame is, only the core round the art is kept as pixels. Nothing is lost. Immutable.
 */
public final class CompactPixels {
  /** A smaller picture has little to save. */
  private static final int FEWEST_PIXELS = 1 << 16;

  /** An 8K frame. A larger picture is a sheet, which is too costly to put together again. */
  private static final int MOST_PIXELS = 1 << 25;

  private final Size size;
  private final Rect core;
  private final Pixels corePixels;
  private final CompactBackground background;

  private CompactPixels(Size size, Rect core, Pixels corePixels, CompactBackground background) {
    this.size = size;
    this.core = core;
    this.corePixels = corePixels;
    this.background = background;
  }

  /** May keep the pixels, which must not change afterwards. */
  public static CompactPixels of(Pixels pixels) {
    int area = pixels.argb().length;
    if (!suits(area)) {
      return uncompacted(pixels);
    }
    Rect core = coreOf(pixels);
    if (core.width() * core.height() > area / 2) {
      return uncompacted(pixels);
    }
    return CompactBackground.of(pixels, core)
        .map(background -> new CompactPixels(pixels.size(), core, pixels.crop(core), background))
        .orElseGet(() -> uncompacted(pixels));
  }

  /** Whether a picture of this many pixels is made smaller, if it is mostly background. */
  static boolean suits(long area) {
    return area >= FEWEST_PIXELS && area <= MOST_PIXELS;
  }

  /** The core is the whole picture. */
  public static CompactPixels uncompacted(Pixels pixels) {
    return new CompactPixels(pixels.size(), pixels.bounds(), pixels, CompactBackground.NONE);
  }

  /** The bounds of all that looks different from the top left corner. */
  private static Rect coreOf(Pixels pixels) {
    int[] argb = pixels.argb();
    int width = pixels.width();
    int corner = argb[0];
    int seen = corner >>> 24 == 0 ? Decoding.OPAQUE : -1;
    Rect core = Rect.EMPTY;
    for (int y = 0, row = 0; row < argb.length; y++, row += width) {
      int left = 0;
      while (left < width && ((argb[row + left] ^ corner) & seen) == 0) {
        left++;
      }
      int right = width;
      while (right > left && ((argb[row + right - 1] ^ corner) & seen) == 0) {
        right--;
      }
      core = core.union(new Rect(left, y, right - left, 1));
    }
    return core.isEmpty() ? Rect.EMPTY : core;
  }

  public Size size() {
    return size;
  }

  /** Where {@link #corePixels} lie in the picture. */
  public Rect core() {
    return core;
  }

  public Pixels corePixels() {
    return corePixels;
  }

  /** Whether all that shows is in the core. Otherwise a flat colour lies round it. */
  public boolean showsOnlyCore() {
    return background.isClear();
  }

  /** Whether the area has anything but zeros outside the core, even a colour that is hidden. */
  public boolean hasColorOutsideCore(Rect area) {
    return !background.isZero() && !core.contains(area.intersection(Rect.of(size)));
  }

  public int get(int x, int y) {
    return x >= core.x() && y >= core.y() && x < core.right() && y < core.bottom()
        ? corePixels.get(x - core.x(), y - core.y())
        : background.colorAt(y * size.width() + x);
  }

  /** A copy of the area, transparent where it leaves the picture. */
  public Pixels crop(Rect area) {
    if (!hasColorOutsideCore(area)) {
      return corePixels.crop(area.moved(-core.x(), -core.y()));
    }
    Pixels copy = new Pixels(area.width(), area.height());
    Rect inside = area.intersection(Rect.of(size));
    for (int y = inside.y(); y < inside.bottom(); y++) {
      int to = (y - area.y()) * area.width() + inside.x() - area.x();
      background.copy(y * size.width() + inside.x(), copy.argb(), to, inside.width());
    }
    Rect shared = core.intersection(area);
    StoredAnimation.paste(
        corePixels.crop(shared.moved(-core.x(), -core.y())),
        shared.moved(-area.x(), -area.y()),
        copy);
    return copy;
  }

  /** Every pixel. This may be a new copy each time, so use it briefly and do not keep it. */
  public Pixels whole() {
    return core.size().equals(size) ? corePixels : crop(Rect.of(size));
  }
}
