package framewalk.render;

import framewalk.model.SheetBackground;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Takes the background's colour out of soft edges, where each pixel is a mix of it and the art.
 * Such a pixel gets the art's colour, and is as opaque as its share of it.
 */
final class Fringe {
  /** In hard-edged art few edge pixels look like mixes, and those that do are only pale. */
  private static final double SOFT = 0.5;

  /** How many pixels deep a soft edge may be. */
  private static final int DEPTH = 3;

  /** The art has not begun at a pixel that is less opaque than this. */
  private static final int FAINT = 110;

  private final Pixels art;
  private final SheetBackground background;
  private final Contrast contrast;

  private Fringe(Pixels art, SheetBackground background, Contrast contrast) {
    this.art = art;
    this.background = background;
    this.contrast = contrast;
  }

  /** Changes art whose background has been cleared. */
  static void remove(Pixels art, SheetBackground background, Contrast contrast) {
    Fringe fringe = new Fringe(art, background, contrast);
    int[] argb = art.argb();
    for (int depth = 0; depth < DEPTH; depth++) {
      int[] edge = IntStream.range(0, argb.length).filter(at -> isOnEdge(art, at)).toArray();
      int[] unmixed = Arrays.stream(edge).map(fringe::unmixed).toArray();
      long mixes = Arrays.stream(unmixed).filter(color -> color >>> 24 != 255).count();
      if (depth == 0 && mixes < SOFT * edge.length) {
        return;
      }
      for (int i = 0; i < edge.length; i++) {
        argb[edge[i]] = unmixed[i];
      }
    }
  }

  /** Whether the pixel is opaque, and one at its side is clear or faint. */
  static boolean isOnEdge(Pixels art, int at) {
    int[] argb = art.argb();
    if (argb[at] >>> 24 != 255) {
      return false;
    }
    int width = art.width();
    int x = at % width;
    return (x > 0 && argb[at - 1] >>> 24 < FAINT)
        || (x < width - 1 && argb[at + 1] >>> 24 < FAINT)
        || (at >= width && argb[at - width] >>> 24 < FAINT)
        || (at + width < argb.length && argb[at + width] >>> 24 < FAINT);
  }

  private int unmixed(int at) {
    int x = at % art.width();
    int y = at / art.width();
    int pixel = art.argb()[at];
    int behind = background.colorAt(x, y, pixel);
    int next = strongestBeside(at);
    // A faint pixel is at the foot of a slope, and the one beside it is only part of the way up.
    int pure = art.argb()[2 * contrast.at(at) < contrast.at(next) ? strongestBeside(next) : next];
    double length = distanceSquared(pure, behind);
    double fromBehind = distanceSquared(pixel, behind);
    double share = (length + fromBehind - distanceSquared(pixel, pure)) / Math.max(1, 2 * length);
    double aside = Math.sqrt(Math.max(0, fromBehind - share * share * length));
    boolean mix =
        length > 0 && share < 0.85 && aside <= 0.12 * Math.sqrt(length) + background.tolerance();
    return mix ? Math.max(0, (int) (255 * share)) << 24 | (pure & 0xffffff) : pixel;
  }

  private int strongestBeside(int middle) {
    int x = middle % art.width();
    int y = middle / art.width();
    int best = middle;
    for (int row = Math.max(0, y - 1); row <= Math.min(art.height() - 1, y + 1); row++) {
      for (int column = Math.max(0, x - 1); column <= Math.min(art.width() - 1, x + 1); column++) {
        int at = row * art.width() + column;
        if (art.argb()[at] >>> 24 == 255 && contrast.at(at) > contrast.at(best)) {
          best = at;
        }
      }
    }
    return best;
  }

  static int distanceSquared(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int step = (one >> shift & 255) - (other >> shift & 255);
      sum += step * step;
    }
    return sum;
  }
}
