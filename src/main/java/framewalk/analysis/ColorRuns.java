package framewalk.analysis;

import java.util.function.IntBinaryOperator;

/**
 * A grid of samples as runs of one colour. Comparing two grids run by run scores every shift at
 * once, for far less than comparing them pixel by pixel at each shift.
 */
public final class ColorRuns {
  /** Scores two visible colours, given how far apart each of their channels is. */
  @FunctionalInterface
  public interface Scoring {
    /** The differences are read with {@link #sumOf} or {@link #largestOf}. */
    int of(long differences);
  }

  /** A 1 in each of the four channels of a {@linkplain #spread spread} colour. */
  private static final long ONES = 0x0001_0001_0001_0001L;

  private final int width;
  private final int height;

  /** The index of each row's first run. Every row ends with an empty run that starts at its end. */
  private final int[] rows;

  private final int[] starts;
  private final long[] colors;

  public ColorRuns(int width, int height, IntBinaryOperator colorAt) {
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
   * The total score of these samples, for each place {@code [y][x]} that their top left corner can
   * have in a larger grid.
   */
  public int[][] matchesIn(ColorRuns larger, Scoring scoring) {
    int places = larger.width - width + 1;
    int[][] matches = new int[larger.height - height + 1][places];
    for (int down = 0; down < matches.length; down++) {
      int[] bends = new int[width + larger.width + 1];
      for (int y = 0; y < height; y++) {
        addBends(y, larger, y + down, scoring, bends);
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
   * As a run slides into or out of a stretch of its like, the total changes at a steady rate. This
   * notes the places, moved right by this grid's width, where that starts and stops.
   */
  private void addBends(int y, ColorRuns larger, int largerY, Scoring scoring, int[] bends) {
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
        long there = otherColors[other];
        int like = there == 0 ? 0 : scoring.of(magnitudes(color + (ONES << 8) - there));
        if (like != wasLike) {
          bends[width + otherStarts[other] - right] += like - wasLike;
          bends[width + otherStarts[other] - left] -= like - wasLike;
          wasLike = like;
        }
      }
    }
  }

  /** The score of a visible colour on another, which is 0 if that is clear. */
  static int score(int one, int other, Scoring scoring) {
    return other >>> 24 == 0
        ? 0
        : scoring.of(magnitudes(spread(one) + (ONES << 8) - spread(other)));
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

  public static int largestOf(long channels) {
    return Math.max(
        Math.max((short) channels, (short) (channels >> 16)),
        Math.max((short) (channels >> 32), (short) (channels >> 48)));
  }

  static int sumOf(long channels) {
    return (int) ((channels * ONES) >>> 48);
  }
}
