package framewalk.analysis.check;

import framewalk.analysis.Colors;
import framewalk.analysis.walk.Pose;
import framewalk.model.Rect;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Visible pixels from a part of a pose, to look for in another at many shifts. */
final class Samples {
  static final int REACH = ColorLanes.LANES / 2;

  private static final int MOST = 900;

  // ColorLanes works out the same agreement in whole numbers.
  private static final int UNLIKE = 64;
  private static final double SHAPE_SHARE = 0.4;

  /** By the distance of two colours. Shape counts too: painted art is shaded afresh each frame. */
  private static final double[] AGREEMENT =
      IntStream.range(0, 256)
          .mapToDouble(d -> SHAPE_SHARE + (1 - SHAPE_SHARE) * Math.max(0, 1 - (double) d / UNLIKE))
          .toArray();

  private final int[] xs;
  private final int[] ys;
  private final int[] colors;
  private final Rect part;

  Samples(Pose pose, Rect part) {
    this.part = part;
    int step = 1 + (int) Math.sqrt((double) part.width() * part.height() / MOST);
    int[] found = new int[(part.width() / step + 1) * (part.height() / step + 1)];
    xs = new int[found.length];
    ys = new int[found.length];
    int count = 0;
    // Staggered, so that some samples lie on the block edges of enlarged pixel art.
    for (int row = 0; row * step < part.height(); row++) {
      for (int column = 0; column * step < part.width(); column++) {
        xs[count] = part.x() + column * step + row % step;
        ys[count] = part.y() + row * step + column % step;
        found[count] = ys[count] < part.bottom() ? pose.at(xs[count], ys[count]) : 0;
        count += found[count] == 0 ? 0 : 1;
      }
    }
    colors = Arrays.copyOf(found, count);
  }

  /**
   * Tells which shifts within {@link #REACH} of one may have the best {@link #match} of them all,
   * by their distance across and down from it. That is far quicker than to try each.
   */
  BiPredicate<Integer, Integer> contenders(Pose pose, int dx, int dy) {
    // Lanes hold every pixel, which does not pay where few of them are samples.
    if ((long) part.width() * part.height() > 9 * MOST) {
      return (across, down) -> true;
    }
    Rect reached =
        new Rect(
            part.x() + dx - REACH,
            part.y() + dy - REACH,
            part.width() + 2 * REACH,
            part.height() + 2 * REACH);
    ColorLanes lanes = new ColorLanes(pose, reached);
    int[][] losses = new int[2 * REACH + 1][];
    int least = Integer.MAX_VALUE;
    // From the middle outwards, since a good match found early cuts the other rows short.
    for (int down = 0; down >= -REACH; down = down < 0 ? -down : -down - 1) {
      losses[down + REACH] = lanes.losses(xs, ys, colors, dx - REACH, dy + down, least);
      for (int loss : losses[down + REACH]) {
        least = Math.min(least, loss);
      }
    }
    int best = least;
    return (across, down) -> losses[down + REACH][across + REACH] == best;
  }

  /**
   * From 0 to 1: how much of them is found in a pose, this far away. Gives 0 as soon as the result
   * is sure to be under {@code least}.
   */
  double match(Pose pose, int dx, int dy, double least) {
    int count = colors.length;
    double mostLost = (1 - least) * count + 1e-6;
    double alike = 0;
    int lastColor = 0;
    int lastOther = 0;
    double agreement = 0;
    for (int i = 0; i < count; i++) {
      int other = pose.at(xs[i] + dx, ys[i] + dy);
      // Neighbours are often of one colour.
      if (colors[i] != lastColor || other != lastOther) {
        lastColor = colors[i];
        lastOther = other;
        agreement = other == 0 ? 0 : AGREEMENT[Colors.distance(lastColor, other)];
        if (i - alike > mostLost) {
          return 0;
        }
      }
      alike += agreement;
    }
    return alike / Math.max(1, count);
  }
}
