package framewalk.slicing.grid.art;

/** Keeps the work on a large sheet short, and lets it be stopped. */
public final class CellSampling {
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private CellSampling() {}

  /**
   * At most {@code limit} rising indexes below {@code count}. They are unevenly spaced, because an
   * even stride can fall on the same line of every frame.
   */
  public static int[] spread(int count, int limit) {
    int[] indexes = new int[Math.min(count, limit)];
    for (int i = 0; i < indexes.length; i++) {
      long from = (long) i * count / indexes.length;
      long to = (i + 1L) * count / indexes.length;
      indexes[i] = (int) (from + (long) (i * GOLDEN_RATIO % 1 * (to - from)));
    }
    return indexes;
  }
}
