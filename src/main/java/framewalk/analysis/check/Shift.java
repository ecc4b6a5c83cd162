package framewalk.analysis.check;

import framewalk.analysis.Colors;
import framewalk.analysis.walk.Pose;
import framewalk.image.Cancellation;
import framewalk.model.Rect;

/**
 * How far the bulk of the art moves from one pose to another.
 *
 * @param match from 0 to 1: how much of the art is the same once it is moved
 */
record Shift(int dx, int dy, double match) {
  private static final int SAMPLES = 900;
  private static final int REACH = 3;
  private static final double UNLIKE = 64;
  private static final double SHAPE_SHARE = 0.4;

  /** Searches round no movement, and round the movement of the outline. */
  static Shift between(Pose from, Pose to) {
    Rect a = from.art();
    Rect b = to.art();
    Shift best = new Shift(0, 0, match(from, to, a, 0, 0));
    best = bestNear(from, to, 0, 0, best);
    int dx = (b.x() - a.x()) + (b.width() - a.width()) / 2;
    int dy = (b.y() - a.y()) + (b.height() - a.height()) / 2;
    return Math.max(Math.abs(dx), Math.abs(dy)) > 1 ? bestNear(from, to, dx, dy, best) : best;
  }

  private static Shift bestNear(Pose from, Pose to, int x, int y, Shift known) {
    Cancellation.stopIfInterrupted();
    Shift best = known;
    for (int dy = y - REACH; dy <= y + REACH; dy++) {
      for (int dx = x - REACH; dx <= x + REACH; dx++) {
        double match = match(from, to, from.art(), dx, dy);
        best = match > best.match ? new Shift(dx, dy, match) : best;
      }
    }
    return best;
  }

  /** How much of this part of one pose is found in the other, this far away. */
  static double match(Pose from, Pose to, Rect part, int dx, int dy) {
    int step = 1 + (int) Math.sqrt((double) part.width() * part.height() / SAMPLES);
    double alike = 0;
    int all = 0;
    // Staggered, so that some samples lie on the block edges of enlarged pixel art.
    for (int row = 0; row * step < part.height(); row++) {
      for (int column = 0; column * step < part.width(); column++) {
        int x = part.x() + column * step + row % step;
        int y = part.y() + row * step + column % step;
        int here = y < part.bottom() ? from.at(x, y) : 0;
        if (here != 0) {
          all++;
          alike += agreement(here, to.at(x + dx, y + dy));
        }
      }
    }
    return alike / Math.max(1, all);
  }

  /** Shape counts as well as colour, since painted art is shaded afresh in each frame. */
  private static double agreement(int color, int other) {
    return other == 0
        ? 0
        : SHAPE_SHARE + (1 - SHAPE_SHARE) * Math.max(0, 1 - Colors.distance(color, other) / UNLIKE);
  }
}
