package framewalk.analysis;

import java.util.function.IntBinaryOperator;

/**
 * A grid of samples as runs of one colour. Comparing two grids run by run scores every shift at
 * once, for far less than comparing them pixel by pixel at each shift.
 */
final class ColorRuns {
  private static final int LIKE_COLOR = 48;

  /** A 1 in each of the four channels of a {@linkplain #spread spread} colour. */
  private static final long ONES = 0x0001_0001_0001_0001L;

  private final int width;
  private final int height;

  /** The index of each row's first run. Every row ends with an empty run that starts at its end. */
  private final int[] rows;

  private final int[] starts;
  private final long[] colors;

  ColorRuns(int width, int height, IntBinaryOperator colorAt) {
    this.width = width;
    this.height = height;
    rows = new int[height + 1];
    starts = new int[(width + 1) * height];
    colors = new long[starts.length];
    int count = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        long color = spread(colorAt.applyAsInt(x, y));
        if (x == 0 || color != colors[count - 1]) {
          starts[count] = x;
          colors[count++] = color;
        }
      }
      starts[count++] = width;
      rows[y + 1] = count;
    }
  }

  /**
   * How many of these samples lie on a like colour, for each place {@code [y][x]} that their top
   * left corner can have in a larger grid.
   */
  int[][] matchesIn(ColorRuns larger) {
    int places = larger.width - width + 1;
    int[][] matches = new int[larger.height - height + 1][places];
    for (int down = 0; down < matches.length; down++) {
      int[] bends = new int[width + larger.width + 1];
      for (int y = 0; y < height; y++) {
        addBends(y, larger, y + down, bends);
      }
      int slope = 0;
      int count = 0;
      for (int i = 0; i < width + places; i++) {
        count += slope;
        slope += bends[i];
        matches[down][Math.max(0, i - width)] = count;
      }
    }
    return matches;
  }

  /**
   * As a run slides into or out of a stretch of its like, the count of matches changes by one a
   * step. This notes the places, moved right by this grid's width, where that starts and stops.
   */
  private void addBends(int y, ColorRuns larger, int largerY, int[] bends) {
    int[] otherStarts = larger.starts;
    long[] otherColors = larger.colors;
    int first = larger.rows[largerY];
    for (int run = rows[y]; run < rows[y + 1] - 1; run++) {
      long color = colors[run];
      int left = starts[run];
      int right = starts[run + 1];
      while (otherStarts[first + 1] <= left) {
        first++;
      }
      int end = color == 0 ? 0 : right + larger.width - width;
      int wasLike = 0;
      for (int other = first; otherStarts[other] < end; other++) {
        int like = likeness(color, otherColors[other]);
        if (like != wasLike) {
          bends[width + otherStarts[other] - right] += like - wasLike;
          bends[width + otherStarts[other] - left] -= like - wasLike;
          wasLike = like;
        }
      }
    }
  }

  /** Whether the first, which is visible, is about the colour of the second. */
  static boolean isLike(int one, int other) {
    return likeness(spread(one), spread(other)) == 1;
  }

  /** 1 if two spread colours are alike, else 0. */
  private static int likeness(long one, long other) {
    return other == 0 ? 0 : (sumOf(magnitudes(one + (ONES << 8) - other)) - LIKE_COLOR) >>> 31;
  }

  /** Gives each channel 16 bits, so that all four are compared in one step. Clear is 0. */
  private static long spread(int color) {
    return color >>> 24 == 0 ? 0 : (color & 0xff00ff00L) << 24 | (color & 0x00ff00ffL);
  }

  /** How far each channel is from 256. */
  private static long magnitudes(long channels) {
    long below = ~channels >>> 8 & ONES;
    return ((channels ^ below * 0xff) & ONES * 0xff) + below;
  }

  private static int sumOf(long channels) {
    return (int) ((channels * ONES) >>> 48);
  }
}
