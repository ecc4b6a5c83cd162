package framewalk.analysis.check;

import framewalk.analysis.walk.Pose;
import framewalk.model.Clip;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How a clip's art moves from each frame to the next. Indexes go round the ends of a loop. */
final class Motion {
  /** Bounds the cost: frames after this many different pairs are left out. */
  private static final int MOST_PAIRS = 2048;

  /** The frames on each side that show how the clip usually moves. */
  private static final int CONTEXT = 8;

  private final List<Pose> poses;
  private final List<Shift> shifts = new ArrayList<>();
  private final Map<List<Pose>, Shift> known = new HashMap<>();

  Motion(Clip clip, List<Pose> poses) {
    this.poses = poses;
    boolean loops =
        clip.mode().loop() && !clip.mode().pingPong() && poses.size() == clip.frames().size();

    for (int i = 0; i < poses.size() - (loops ? 0 : 1) && known.size() < MOST_PAIRS; i++) {
      Cancellation.stopIfInterrupted();
      shifts.add(between(i, i + 1));
    }
  }

  int frames() {
    return poses.size();
  }

  /** Whether the first frame follows the last. */
  boolean wraps() {
    return shifts.size() == poses.size();
  }

  /** The frames that have a neighbour on both sides. */
  IntStream inner() {
    return IntStream.range(wraps() ? 0 : 1, shifts.size());
  }

  Pose pose(int frame) {
    return poses.get(Math.floorMod(frame, poses.size()));
  }

  Shift between(int from, int to) {
    return known.computeIfAbsent(
        List.of(pose(from), pose(to)), pair -> Shift.between(pair.get(0), pair.get(1)));
  }

  /** From this frame to the next. */
  Shift after(int frame) {
    return shifts.get(Math.floorMod(frame, shifts.size()));
  }

  /** The nearby frames whose shift to the next neither starts nor ends on this one. */
  IntStream around(int frame) {
    return IntStream.range(frame - 1 - CONTEXT, frame + 1 + CONTEXT)
        .map(i -> wraps() ? Math.floorMod(i, shifts.size()) : i)
        .filter(i -> i >= 0 && i < shifts.size() && i != frame && (i + 1) % frames() != frame)
        .distinct();
  }
}
