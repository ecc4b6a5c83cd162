package framewalk.analysis.check;

import framewalk.analysis.check.Jitter.Offset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A run moves too much for its neighbours to show that a frame is a pixel off. But its second step
 * repeats its first, so each frame has a twin half a cycle on that stands in the same place.
 */
final class HalfCycles {
  private static final int FEWEST_FRAMES = 6;
  private static final int MOST_FRAMES = 64;
  private static final double TWIN_MATCH = 0.6;

  private HalfCycles() {}

  /** If all twins but one pair coincide, whichever of that pair is further from its neighbours. */
  static Optional<Offset> oddOneOut(Motion motion) {
    int count = motion.frames();
    if (!motion.wraps() || count % 2 != 0 || count < FEWEST_FRAMES || count > MOST_FRAMES) {
      return Optional.empty();
    }
    int half = count / 2;
    List<Shift> twins =
        IntStream.range(0, half).mapToObj(i -> motion.between(i, i + half)).toList();
    int[] apart =
        IntStream.range(0, half)
            .filter(i -> twins.get(i).dx() != 0 || twins.get(i).dy() != 0)
            .toArray();
    if (apart.length != 1 || twins.stream().anyMatch(twin -> twin.match() < TWIN_MATCH)) {
      return Optional.empty();
    }
    Shift gap = twins.get(apart[0]);
    Offset first = new Offset(apart[0], -gap.dx(), -gap.dy());
    Offset second = new Offset(apart[0] + half, gap.dx(), gap.dy());
    int lead = standsOut(motion, first) - standsOut(motion, second);
    boolean feetToo =
        motion.pose(second.frame()).art().bottom() - motion.pose(first.frame()).art().bottom()
            == gap.dy();
    return lead == 0 || !feetToo ? Optional.empty() : Optional.of(lead > 0 ? first : second);
  }

  /** How far the frame stands out from its neighbours in the direction of the offset. */
  private static int standsOut(Motion motion, Offset offset) {
    int frame = offset.frame();
    int across = motion.after(frame - 1).dx() - motion.after(frame).dx();
    // The nearer neighbour's soles, since the other may be in the air.
    int overBefore = bottom(motion, frame) - bottom(motion, frame - 1);
    int overAfter = bottom(motion, frame) - bottom(motion, frame + 1);
    int down = 2 * (Math.abs(overBefore) < Math.abs(overAfter) ? overBefore : overAfter);
    return across * Integer.signum(offset.dx()) + down * Integer.signum(offset.dy());
  }

  private static int bottom(Motion motion, int frame) {
    return motion.pose(frame).art().bottom();
  }
}
