package framewalk.analysis.walk;

import framewalk.model.Rect;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The line that a clip's character stands on, and what in each pose is body and not shadow. */
final class Ground {
  /** Enough poses to find the line, however many there are. */
  private static final int SAMPLES = 32;

  /** Art this much fainter than the most opaque is shadow, dust or a soft edge. */
  private static final double SOLID_SHARE = 0.85;

  private final int solid;
  private final @Nullable Shadow shadow;
  private final int y;
  private final int height;

  Ground(List<Pose> poses) {
    List<Pose> all = poses.stream().distinct().filter(pose -> !pose.isBlank()).toList();
    int count = Math.min(SAMPLES, all.size());
    List<Pose> samples =
        IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
    int opaque = samples.stream().mapToInt(Ground::highestAlpha).max().orElse(255);
    solid = (int) Math.ceil(opaque * SOLID_SHARE);
    shadow = Shadow.under(samples, solid).orElse(null);
    int[] bottoms = samples.stream().mapToInt(this::bottomOf).sorted().toArray();
    // Low, since a run is often in the air; not the lowest, since a toe may dip under the line.
    y = count == 0 ? 0 : bottoms[count - 1 - (count - 1) / 4];
    height = Math.max(1, y - samples.stream().mapToInt(pose -> pose.art().y()).min().orElse(0));
  }

  private static int highestAlpha(Pose pose) {
    Rect art = pose.art();
    int highest = 0;
    for (int row = art.y(); row < art.bottom() && highest < 255; row++) {
      for (int x = art.x(); x < art.right(); x++) {
        highest = Math.max(highest, pose.at(x, row) >>> 24);
      }
    }
    return highest;
  }

  /** The edge under the soles. */
  int y() {
    return y;
  }

  /** The character's height. */
  int height() {
    return height;
  }

  /** How far over the line a foot may be and still bear weight, as the far one often is. */
  int slack() {
    return Math.max(1, Math.round(height / 26f));
  }

  /** The distance between samples that gives large art the cost of small. */
  int grain() {
    return 1 + height / 80;
  }

  /** The pose's colour at a place; 0 where it has nothing but shadow. */
  int bodyAt(Pose pose, int x, int row) {
    int color = pose.at(x, row);
    return color >>> 24 < solid || (shadow != null && shadow.covers(color, row)) ? 0 : color;
  }

  /** The parts of the pose's lowest row, or none if that is in the air. */
  List<Rect> solesOf(Pose pose) {
    int row = Math.min(y, bottomOf(pose)) - 1;
    return row < y - 1 - slack() ? List.of() : stretches(pose, row, x -> bodyAt(pose, x, row) != 0);
  }

  List<Foot> feetOf(Pose pose) {
    return stretches(pose, y, x -> liftAt(pose, x) <= slack()).stream()
        .map(
            part ->
                new Foot(
                    part.x(),
                    part.right(),
                    IntStream.range(part.x(), part.right())
                        .map(x -> liftAt(pose, x))
                        .min()
                        .orElseThrow()))
        .toList();
  }

  /** The gap under the body in a column, or something over the slack if it is larger. */
  int liftAt(Pose pose, int x) {
    int lift = 0;
    while (lift <= slack() && bodyAt(pose, x, y - 1 - lift) == 0) {
      lift++;
    }
    return lift;
  }

  /** The edge under the body. */
  int bottomOf(Pose pose) {
    Cancellation.stopIfInterrupted();
    Rect art = pose.art();
    for (int row = art.bottom() - 1; row >= art.y(); row--) {
      for (int x = art.x(); x < art.right(); x++) {
        if (bodyAt(pose, x, row) != 0) {
          return row + 1;
        }
      }
    }
    return art.y();
  }

  private static List<Rect> stretches(Pose pose, int row, IntPredicate filled) {
    List<Rect> found = new ArrayList<>();
    int start = pose.art().x();
    for (int x = start; x <= pose.art().right(); x++) {
      if (!filled.test(x)) {
        if (x > start) {
          found.add(new Rect(start, row, x - start, 1));
        }
        start = x + 1;
      }
    }
    return List.copyOf(found);
  }
}
