package framewalk.analysis.check;

import framewalk.analysis.Colors;
import framewalk.analysis.walk.Pose;
import framewalk.model.Rect;
import java.util.stream.IntStream;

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

  private final int[] xs;
  private final int[] ys;
  private final int[] colors;
  private int count;

  Samples(Pose pose, Rect part) {
    int step = 1 + (int) Math.sqrt((double) part.width() * part.height() / MOST);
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
