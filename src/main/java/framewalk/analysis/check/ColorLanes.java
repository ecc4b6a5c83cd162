package framewalk.analysis.check;

import framewalk.analysis.walk.Pose;
import framewalk.model.Rect;

/**
 * A part of a pose, laid out so that a colour is compared with seven neighbouring pixels at once. A
 * {@code long} holds one channel of all seven, in lanes of nine bits; the ninth takes the carry.
 */
final class ColorLanes {
  static final int LANES = 7;

  private static final int BITS = 9;
  private static final long ONES = 0x0040_2010_0804_0201L;
  private static final long BYTES = ONES * 0xff;

  /** Lanes 0, 2 and 4, each with room to add up a {@link #BATCH}. */
  private static final long SPACED = 0x1ffL << (4 * BITS) | 0x1ffL << (2 * BITS) | 0x1ffL;

  /** How many samples are compared before asking whether to go on. */
  private static final int BATCH = 32;

  private final int left;
  private final int top;
  private final int width;

  /** Four channels for each place: those of its pixel and of the six to its right. */
  private final long[] channels;

  ColorLanes(Pose pose, Rect part) {
    left = part.x();
    top = part.y();
    width = part.width();
    channels = new long[4 * width * part.height()];
    for (int y = 0; y < part.height(); y++) {
      long alpha = 0;
      long red = 0;
      long green = 0;
      long blue = 0;
      for (int x = width - 1, at = 4 * (y * width + x); x >= 0; x--, at -= 4) {
        int color = pose.at(left + x, top + y);
        channels[at] = alpha = (alpha << BITS | color >>> 24) & BYTES;
        channels[at + 1] = red = (red << BITS | (color >> 16 & 0xff)) & BYTES;
        channels[at + 2] = green = (green << BITS | (color >> 8 & 0xff)) & BYTES;
        channels[at + 3] = blue = (blue << BITS | (color & 0xff)) & BYTES;
      }
    }
  }

  /**
   * What the samples lose at this shift and the six to its right, in 320ths of a perfect match. It
   * stops adding once all seven are over the limit.
   */
  int[] losses(int[] xs, int[] ys, int[] colors, int dx, int dy, int limit) {
    int[] totals = new int[LANES];
    int origin = (dy - top) * width + dx - left;
    int lowest = 0;
    for (int start = 0; start < colors.length && lowest <= limit; start += BATCH) {
      long even = 0;
      long odd = 0;
      for (int i = start, end = Math.min(colors.length, start + BATCH); i < end; i++) {
        long lanes = lossesAt(4 * (origin + ys[i] * width + xs[i]), colors[i]);
        even += lanes & SPACED;
        odd += lanes >>> BITS & SPACED;
        totals[LANES - 1] += (int) (lanes >>> ((LANES - 1) * BITS));
      }
      lowest = totals[LANES - 1];
      for (int lane = 0; lane < LANES - 1; lane++) {
        totals[lane] += (int) ((lane % 2 == 0 ? even : odd) >>> (lane / 2 * 2 * BITS)) & 0x3ffff;
        lowest = Math.min(lowest, totals[lane]);
      }
    }
    return totals;
  }

  /** 3 for each step of distance between the colours up to 64, or 320 on a clear pixel. */
  private long lossesAt(int at, int color) {
    long[] lanes = channels;
    if (lanes[at] == 0) {
      return ONES * 320;
    }
    long clear = below(lanes[at] + BYTES) << 7;
    long alpha = apart(ONES * (256 + (color >>> 24)) - lanes[at]);
    long red = apart(ONES * (256 + (color >> 16 & 0xff)) - lanes[at + 1]);
    long green = apart(ONES * (256 + (color >> 8 & 0xff)) - lanes[at + 2]);
    long blue = apart(ONES * (256 + (color & 0xff)) - lanes[at + 3]);
    long distance = larger(larger(alpha | clear, red), larger(green, blue));
    return 3 * (ONES * 64 + distance - larger(distance, ONES * 64)) + clear;
  }

  /** How far each lane is from 256. */
  private static long apart(long lanes) {
    return ((lanes ^ (below(lanes) * 0xff)) & BYTES) + below(lanes);
  }

  private static long larger(long one, long other) {
    return one ^ ((one ^ other) & (below(one + ONES * 256 - other) * 0xff));
  }

  /** A 1 in each lane that is under 256. */
  private static long below(long lanes) {
    return ~lanes >>> 8 & ONES;
  }
}
