package framewalk.slicing.cuts;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * How the frames of a row differ from each other, or the mean of that for rows that go alike. Each
 * value is a logarithm, so one less another is a ratio that does not depend on the style of the
 * art. A pair is measured only when it is first asked for.
 */
final class Changes {
  /** A difference much smaller than this is as good as none. */
  private static final double FLOOR = 0.03;

  /** Rows are compared by the pairs of frames that are nearer than this. */
  private static final int REACH = 8;

  private final List<SmallFrame> poses;
  private final List<Changes> rows;
  private final int length;
  private final Map<Measure, float[][]> known = new EnumMap<>(Measure.class);

  private Changes(List<SmallFrame> poses, List<Changes> rows, int length) {
    this.poses = poses;
    this.rows = rows;
    this.length = length;
    for (Measure measure : Measure.values()) {
      known.put(measure, new float[length][]);
    }
  }

  static Changes in(List<SmallFrame> poses) {
    return new Changes(poses, List.of(), poses.size());
  }

  static Changes meanOf(List<Changes> rows) {
    return rows.size() == 1 ? rows.get(0) : new Changes(List.of(), rows, rows.get(0).length);
  }

  int length() {
    return length;
  }

  double between(Measure measure, int one, int other) {
    int first = Math.min(one, other);
    int gap = Math.abs(one - other);
    float[][] table = requireNonNull(known.get(measure));
    if (table[first] == null) {
      table[first] = new float[length - first];
    }
    if (table[first][gap] == 0) {
      double sum = rows.isEmpty() ? measure(measure, first, first + gap) : 0;
      for (Changes row : rows) {
        sum += row.between(measure, one, other) / rows.size();
      }
      table[first][gap] = (float) sum;
    }
    return table[first][gap];
  }

  private double measure(Measure measure, int one, int other) {
    SmallFrame a = poses.get(one);
    SmallFrame b = poses.get(other);
    return switch (measure) {
      case PLACE -> log(a.changeTo(b));
      case SHAPE -> Math.min(between(Measure.PLACE, one, other), log(a.shapeChangeTo(b)));
      case MIRROR -> log(a.shapeChangeTo(b.mirrored()));
      case PALETTE -> log(a.paletteChangeTo(b));
      case OVERALL ->
          0.4 * (between(Measure.SHAPE, one, other) + between(Measure.PALETTE, one, other))
              + 0.2
                  * (log(a.feet().changeTo(b.feet()))
                      + log(a.sizeChangeTo(b))
                      + log(a.postureChangeTo(b)));
    };
  }

  private static double log(double difference) {
    return Math.log(FLOOR + difference);
  }

  /** The change into this frame from the one before. */
  double step(Measure measure, int frame) {
    return between(measure, frame - 1, frame);
  }

  double meanStep(Measure measure, int start, int end) {
    double sum = 0;
    for (int frame = start + 1; frame < end; frame++) {
      sum += step(measure, frame);
    }
    return sum / Math.max(1, end - start - 1);
  }

  double largestStep(Measure measure, int start, int end) {
    double largest = log(0);
    for (int frame = start + 1; frame < end; frame++) {
      largest = Math.max(largest, step(measure, frame));
    }
    return largest;
  }

  /** Whether these frames are all one picture. */
  boolean isStill(int start, int end) {
    return isNone(largestStep(Measure.PLACE, start, end));
  }

  static boolean isNone(double change) {
    return change < log(0.001);
  }

  /**
   * Above 0 if the motion carries on through a frame: its neighbours are further from each other
   * than from it.
   */
  double momentum(Measure measure, int frame) {
    int before = Math.floorMod(frame - 1, length);
    int after = (frame + 1) % length;
    return between(measure, before, after)
        - Math.max(between(measure, before, frame), between(measure, frame, after));
  }

  /**
   * From −1 to 1: whether another row of this length changes much and little in the same places.
   */
  double likeness(Changes other) {
    double pairs = 0;
    double own = 0;
    double theirs = 0;
    double ownSquares = 0;
    double theirSquares = 0;
    double products = 0;
    for (int i = 0; i < length; i++) {
      for (int j = i + 1; j < Math.min(length, i + REACH); j++) {
        double a = between(Measure.OVERALL, i, j);
        double b = other.between(Measure.OVERALL, i, j);
        pairs++;
        own += a;
        theirs += b;
        ownSquares += a * a;
        theirSquares += b * b;
        products += a * b;
      }
    }
    double spread = (pairs * ownSquares - own * own) * (pairs * theirSquares - theirs * theirs);
    return (pairs * products - own * theirs) / Math.sqrt(Math.max(1e-6, spread));
  }
}
