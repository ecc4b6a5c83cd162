package framewalk.analysis.check;

import framewalk.analysis.walk.Pose;
import framewalk.model.Rect;
import framewalk.task.Cancellation;
import java.util.function.BiPredicate;

/**
 * How far the bulk of the art moves from one pose to another.
 *
 * @param match from 0 to 1: how much of the art is the same once it is moved
 */
record Shift(int dx, int dy, double match) {

  /** Searches round no movement, and round the movement of the outline. */
  static Shift between(Pose from, Pose to) {
    Rect a = from.art();
    Rect b = to.art();
    int dx = (b.x() - a.x()) + (b.width() - a.width()) / 2;
    int dy = (b.y() - a.y()) + (b.height() - a.height()) / 2;
    Samples samples = new Samples(from, a);

    Shift best = bestNear(samples, to, 0, 0, new Shift(0, 0, samples.match(to, 0, 0, 0)));
    return Math.max(Math.abs(dx), Math.abs(dy)) > 1 ? bestNear(samples, to, dx, dy, best) : best;
  }

  private static Shift bestNear(Samples from, Pose to, int x, int y, Shift known) {
    Cancellation.stopIfInterrupted();
    Shift best = known;
    BiPredicate<Integer, Integer> contenders = from.contenders(to, x, y);
    for (int dy = y - Samples.REACH; dy <= y + Samples.REACH; dy++) {
      for (int dx = x - Samples.REACH; dx <= x + Samples.REACH; dx++) {
        double match = contenders.test(dx - x, dy - y) ? from.match(to, dx, dy, best.match) : 0;
        best = match > best.match ? new Shift(dx, dy, match) : best;
      }
    }
    return best;
  }

  /** How much of this part of one pose is found in the other, this far away. */
  static double match(Pose from, Pose to, Rect part, int dx, int dy) {
    return new Samples(from, part).match(to, dx, dy, 0);
  }
}
