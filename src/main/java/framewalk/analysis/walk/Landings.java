package framewalk.analysis.walk;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the footsteps of a walk: a foot lands at the furthest that it reaches along the ground. */
final class Landings {
  private Landings() {}

  /** The frames' indexes, rising. {@code way} is 1 for a walk to the right, and −1 to the left. */
  static List<Integer> of(List<Beat> beats, Ground ground, int way) {
    Map<Pose, Double> known = new HashMap<>();
    double[] reach =
        beats.stream()
            .mapToDouble(
                beat -> known.computeIfAbsent(beat.pose(), pose -> reach(pose, ground, way)))
            .toArray();
    DoubleSummaryStatistics grounded =
        Arrays.stream(reach).filter(Double::isFinite).summaryStatistics();
    double middle = (grounded.getMin() + grounded.getMax()) / 2;
    // Starting from a low point keeps in one piece a step that spans the end of the loop.
    int start = 0;
    while (start < reach.length && reach[start] > middle) {
      start++;
    }
    SortedSet<Integer> frames = new TreeSet<>();
    int furthest = -1;
    for (int i = 1; i <= reach.length; i++) {
      int beat = (start + i) % reach.length;
      if (reach[beat] > middle) {
        furthest = furthest < 0 || reach[beat] > reach[furthest] ? beat : furthest;
      } else if (furthest >= 0) {
        frames.add(beats.get(furthest).frame());
        furthest = -1;
      }
    }
    return List.copyOf(frames);
  }

  /** A foot that is still a little over the ground counts as that much short of landing. */
  private static double reach(Pose pose, Ground ground, int way) {
    return ground.feetOf(pose).stream()
        .mapToDouble(foot -> (way > 0 ? foot.right() : -foot.left()) - foot.lift() / 2.0)
        .max()
        .orElse(Double.NEGATIVE_INFINITY);
  }
}
