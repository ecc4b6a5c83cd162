package framewalk.analysis.check;

import framewalk.analysis.ColorRuns;
import framewalk.analysis.Colors;
import framewalk.analysis.walk.Pose;
import framewalk.model.Rect;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Visible pixels from a part of a pose, to look for in another at many shifts. */
final class Samples {
  private static final int MOST = 900;
  private static final int UNLIKE = 64;
  private static final double SHAPE_SHARE = 0.4;

  /** By the distance of two colours. Shape counts too: painted art is shaded afresh each frame. */
  private static final double[] AGREEMENT =
      IntStream.range(0, 256)
          .mapToDouble(d -> SHAPE_SHARE + (1 - SHAPE_SHARE) * Math.max(0, 1 - (double) d / UNLIKE))
          .toArray();

  /** The same as whole numbers, which add up alike in any order. */
  private static final int[] WHOLE_AGREEMENT =
      Arrays.stream(AGREEMENT).mapToInt(share -> (int) Math.round(share * 5 * UNLIKE)).toArray();

  private final int[] xs;
  private final int[] ys;
  private final int[] colors;
  private int count;
  private final Rect part;

  /** Null unless every pixel of the part is a sample. */
  private final @Nullable ColorRuns runs;

  Samples(Pose pose, Rect part) {
    int step = 1 + (int) Math.sqrt((double) part.width() * part.height() / MOST);
    this.part = part;
    runs =
        step > 1
            ? null
            : new ColorRuns(
                part.width(), part.height(), (x, y) -> pose.at(part.x() + x, part.y() + y));
    colors = new int[(part.width() / step + 1) * (part.height() / step + 1)];
    xs = new int[colors.length];
    ys = new int[colors.length];
    // Staggered, so that some samples lie on the block edges of enlarged pixel art.
    for (int row = 0; row * step < part.height(); row++) {
      for (int column = 0; column * step < part.width(); column++) {
        xs[count] = part.x() + column * step + row % step;
        ys[count] = part.y() + row * step + column % step;
        colors[count] = ys[count] < part.bottom() ? pose.at(xs[count], ys[count]) : 0;
        count += colors[count] == 0 ? 0 : 1;
      }
    }
  }

  /**
   * Tells which shifts within this reach of one may have the best {@link #match} of them all, by
   * their distance across and down from it. That is far quicker than to try each.
   */
  BiPredicate<Integer, Integer> contenders(Pose pose, int dx, int dy, int reach) {
    if (runs == null) {
      return (across, down) -> true;
    }
    int left = part.x() + dx - reach;
    int top = part.y() + dy - reach;
    ColorRuns around =
        new ColorRuns(
            part.width() + 2 * reach,
            part.height() + 2 * reach,
            (x, y) -> pose.at(left + x, top + y));
    int[][] scores =
        runs.matchesIn(around, differences -> WHOLE_AGREEMENT[ColorRuns.largestOf(differences)]);
    int best = Arrays.stream(scores).flatMapToInt(Arrays::stream).max().orElseThrow();
    return (across, down) -> scores[down + reach][across + reach] == best;
  }

  /**
   * From 0 to 1: how much of them is found in a pose, this far away. Gives 0 as soon as the result
   * is sure to be under {@code least}.
   */
  double match(Pose pose, int dx, int dy, double least) {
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
