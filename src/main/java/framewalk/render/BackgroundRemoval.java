package framewalk.render;

import framewalk.model.Checkerboard;
import framewalk.model.Rect;
import framewalk.model.SheetBackground;
import java.util.Arrays;

/**
 * Makes an image's background transparent. It spreads in from the edges, so the same colour inside
 * a figure stays. Time and memory grow with the number of pixels.
 */
public final class BackgroundRemoval {
  private static final byte ART = 0;
  private static final byte LIKE_BACKGROUND = 1;
  private static final byte SEEN = 2;
  private static final int SMALLEST_CELL = 12;
  private static final int LARGEST_SPECK = 6;

  private final Pixels image;
  private final SheetBackground background;
  private final Contrast contrast;
  private final Pixels result;
  private final int width;
  private final byte[] kinds;

  /** The pixels of the patch that is being judged. */
  private int[] patch = new int[1024];

  private int patchSize;

  private BackgroundRemoval(Pixels image, SheetBackground background) {
    this.image = image;
    this.background = background;
    contrast = new Contrast(image, background);
    result = image.crop(image.bounds());
    width = image.width();
    kinds = new byte[image.argb().length];
  }

  /** A copy of the image without its background. What is transparent already counts as outside. */
  public static Pixels apply(Pixels image, SheetBackground background) {
    BackgroundRemoval removal = new BackgroundRemoval(image, background);
    removal.clearPatches();
    if (background.tolerance() > 0) {
      removal.clearEchoes();
      removal.clearSpecks();
    }
    Fringe.remove(removal.result, background, removal.contrast);
    if (background.tolerance() > 0 && background.isVivid()) {
      Spill.remove(removal.result, background.color());
    }
    return removal.result;
  }

  private void clearPatches() {
    for (int at = 0; at < kinds.length; at++) {
      kinds[at] = contrast.isNoise(at) ? LIKE_BACKGROUND : ART;
    }
    for (int at = 0; at < kinds.length; at++) {
      if (kinds[at] == LIKE_BACKGROUND) {
        gather(at);
        if (isOutside() || isHole()) {
          clearPatch();
        }
      }
    }
  }

  private void clearEchoes() {
    patchSize = 0;
    for (int at = 0; at < kinds.length; at++) {
      if (Fringe.isOnEdge(result, at) && contrast.isEcho(at)) {
        add(at);
      }
    }
    clearPatch();
  }

  /** Noise that is a little stronger than the rest is left as faint crumbs. */
  private void clearSpecks() {
    for (int at = 0; at < kinds.length; at++) {
      kinds[at] = result.argb()[at] >>> 24 == 0 ? SEEN : ART;
    }
    for (int at = 0; at < kinds.length; at++) {
      if (kinds[at] == ART) {
        gather(at);
        if (patchSize <= LARGEST_SPECK
            && Arrays.stream(patch, 0, patchSize)
                .allMatch(i -> contrast.at(i) <= 2.5 * contrast.noiseAt(i))) {
          clearPatch();
        }
      }
    }
  }

  /** Makes a patch of the pixels of one kind that are joined to this one by their sides. */
  private void gather(int seed) {
    byte kind = kinds[seed];
    patchSize = 0;
    take(seed, kind);
    for (int next = 0; next < patchSize; next++) {
      int at = patch[next];
      int x = at % width;
      take(x > 0 ? at - 1 : -1, kind);
      take(x < width - 1 ? at + 1 : -1, kind);
      take(at - width, kind);
      take(at + width, kind);
    }
  }

  private void take(int at, byte kind) {
    if (at >= 0 && at < kinds.length && kinds[at] == kind) {
      kinds[at] = SEEN;
      add(at);
    }
  }

  private void add(int at) {
    if (patchSize == patch.length) {
      patch = Arrays.copyOf(patch, Math.min(kinds.length, 2 * patchSize));
    }
    patch[patchSize++] = at;
  }

  private void clearPatch() {
    for (int i = 0; i < patchSize; i++) {
      result.argb()[patch[i]] = 0;
    }
  }

  private boolean isOutside() {
    for (int i = 0; i < patchSize; i++) {
      int at = patch[i];
      int x = at % width;
      if (x == 0
          || x == width - 1
          || at < width
          || at >= kinds.length - width
          || image.argb()[at] >>> 24 == 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether a patch that art surrounds is a gap in it, and not a part such as an eye. */
  private boolean isHole() {
    return background.enclosed() || showsSquares() || isCell();
  }

  /** Art may have the colour of either square, but does not change from one to the other. */
  private boolean showsSquares() {
    Checkerboard squares = background.checkerboard();
    if (squares == null) {
      return false;
    }
    int first = 0;
    int second = 0;
    for (int i = 0; i < patchSize; i++) {
      int at = patch[i];
      int pixel = image.argb()[at];
      boolean isSecond =
          Fringe.distanceSquared(pixel, squares.color())
              < Fringe.distanceSquared(pixel, background.color());
      boolean inPlace = squares.size() == 0 || isSecond == squares.covers(at % width, at / width);
      if (inPlace && contrast.at(at) <= background.tolerance()) {
        first += isSecond ? 0 : 1;
        second += isSecond ? 1 : 0;
      }
    }
    int fewest = squares.size() == 0 ? LARGEST_SPECK : background.tolerance() > 0 ? 2 : 1;
    return Math.min(first, second) >= Math.max(fewest, patchSize / 8)
        && first + second >= 0.75 * patchSize;
  }

  /** Lines drawn between frames shut the background in, as a rectangle with a figure in it. */
  private boolean isCell() {
    if (patchSize < 4 * SMALLEST_CELL) {
      return false;
    }
    var columns = Arrays.stream(patch, 0, patchSize).map(at -> at % width).summaryStatistics();
    var rows = Arrays.stream(patch, 0, patchSize).map(at -> at / width).summaryStatistics();
    Rect box =
        new Rect(
            columns.getMin(),
            rows.getMin(),
            columns.getMax() - columns.getMin() + 1,
            rows.getMax() - rows.getMin() + 1);
    long onRim =
        Arrays.stream(patch, 0, patchSize)
            .filter(
                at ->
                    at % width == box.x()
                        || at % width == box.right() - 1
                        || at / width == box.y()
                        || at / width == box.bottom() - 1)
            .count();
    return Math.min(box.width(), box.height()) >= SMALLEST_CELL
        && onRim >= 1.5 * (box.width() + box.height())
        && patchSize < 0.95 * box.width() * box.height();
  }
}
