package framewalk.slicing.direction;

import framewalk.edit.DirectionEdits;
import framewalk.model.Heading;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/**
 * Which way each of eight views faces, or of the five from front to back. Every order is scored:
 * opposite sides are mirror images, the {@link Spin} from each view to the next is clockwise, and
 * the front has a face.
 */
final class Turntable {
  private static final double MIRROR_WEIGHT = 8;
  private static final double SPIN_WEIGHT = 6;

  /** What it adds to an order that it goes round the compass, as nearly all sheets do. */
  private static final double GOES_ROUND = 7;

  /** How much likelier such an order is to start so than in a way that nobody is known to use. */
  private static final Map<List<Heading>, Double> CUSTOMS =
      Map.of(
          List.of(Heading.DOWN, Heading.DOWN_LEFT), 2.0,
          List.of(Heading.DOWN, Heading.DOWN_RIGHT), 2.0,
          List.of(Heading.UP, Heading.UP_RIGHT), 2.2,
          List.of(Heading.UP, Heading.UP_LEFT), 2.2,
          List.of(Heading.LEFT, Heading.UP_LEFT), 2.0,
          List.of(Heading.RIGHT, Heading.UP_RIGHT), 1.5,
          List.of(Heading.RIGHT, Heading.DOWN_RIGHT), 1.0);

  /**
   * The mean roll of a thing seen from straight above. It has no face, and usually points up first.
   */
  private static final double FROM_ABOVE = 0.13;

  private final int count;
  private final List<Portrait> views;
  private final double[][] mirrorImage;
  private final double[][] roll;
  private final double[][] spin;
  private final double[][] faces;
  private int[] bestRing = {};
  private List<Heading> best = List.of();
  private double bestScore = Double.NEGATIVE_INFINITY;

  private Turntable(List<Portrait> views) {
    this.views = views;
    count = views.size();
    List<Spin> spins = views.stream().map(Spin::new).toList();
    mirrorImage = likeness(table(1, (i, j) -> views.get(i).distanceToMirrored(views.get(j))));
    roll = table(-1, (i, j) -> spins.get(i).rollTo(spins.get(j)));
    spin = table(-1, (i, j) -> roll[i][j] + spins.get(i).slideTo(spins.get(j)));
    faces = table(-1, (i, j) -> Directions.frontness(views.get(i), views.get(j)));
  }

  /** {@code expected} is an order that the sheet is known to use elsewhere, or empty. */
  static Directions read(List<Portrait> views, List<Heading> expected) {
    Turntable table = new Turntable(views);
    table.tryOrders(IntStream.range(0, table.count).toArray(), 0);
    List<Heading> order = expected.size() == views.size() ? expected : table.best;
    return new Directions(order, table.mirroring(table.bestRing), table.turning(table.bestRing));
  }

  /** {@code sign} is −1 for a measure that is negated when its two views change places. */
  private double[][] table(int sign, ToDoubleBiFunction<Integer, Integer> measure) {
    double[][] table = new double[count][count];
    for (int i = 0; i < count; i++) {
      for (int j = i; j < count; j++) {
        table[i][j] = measure.applyAsDouble(i, j);
        table[j][i] = sign * table[i][j];
      }
    }
    return table;
  }

  /** 1 for no distance, and 0 for the mean one. */
  private static double[][] likeness(double[][] distances) {
    double mean = Arrays.stream(distances).flatMapToDouble(Arrays::stream).average().orElse(0);
    return Arrays.stream(distances)
        .map(row -> Arrays.stream(row).map(distance -> 1 - distance / (mean + 1e-9)).toArray())
        .toArray(double[][]::new);
  }

  /** {@code ring} has the view for each direction, clockwise; those before {@code from} stay. */
  private void tryOrders(int[] ring, int from) {
    if (from == count) {
      judge(ring, Heading.DOWN);
      if (!isFull()) {
        judge(ring, Heading.UP);
      }
    }
    for (int i = from; i < count; i++) {
      swap(ring, from, i);
      tryOrders(ring, from + 1);
      swap(ring, from, i);
    }
  }

  private static void swap(int[] ring, int one, int other) {
    int view = ring[one];
    ring[one] = ring[other];
    ring[other] = view;
  }

  private boolean isFull() {
    return count == DirectionEdits.EIGHT.size();
  }

  private void judge(int[] ring, Heading first) {
    double score =
        MIRROR_WEIGHT * (mirrorImage[ring[0]][ring[0]] + mirrorImage[ring[4]][ring[4]]) / 2;
    for (int i = 1; isFull() && i < 4; i++) {
      score += MIRROR_WEIGHT * mirrorImage[ring[i]][ring[count - i]];
    }
    double rolled = 0;
    for (int i = 0; i < steps(); i++) {
      score += SPIN_WEIGHT * spin[ring[i]][ring[(i + 1) % count]];
      rolled += roll[ring[i]][ring[(i + 1) % count]] / steps();
    }

    double face =
        (2 * faces[ring[0]][ring[4]]
                + faces[ring[1]][ring[3]]
                + (isFull() ? faces[ring[7]][ring[5]] : 0))
            / 2;
    double above = Math.min(1, Math.abs(rolled) / FROM_ABOVE);
    boolean upFirst = ring[first == Heading.UP ? 0 : 4] == 0;
    score += (1 - above) * (first == Heading.DOWN ? face : -face) + (upFirst ? above : 0);
    if (goesRound(ring)) {
      score += GOES_ROUND + CUSTOMS.getOrDefault(orderOf(ring, first).subList(0, 2), 0.0);
    }
    if (score > bestScore) {
      bestRing = ring.clone();
      bestScore = score;
      best = orderOf(ring, first);
    }
  }

  private List<Heading> orderOf(int[] ring, Heading first) {
    Heading[] order = new Heading[count];
    for (int i = 0; i < count; i++) {
      order[ring[i]] = first.turned(i);
    }
    return List.of(order);
  }

  private int steps() {
    return isFull() ? count : count - 1;
  }

  private boolean goesRound(int[] ring) {
    for (int i = 0; i < steps(); i++) {
      int apart = Math.abs(ring[i] - ring[(i + 1) % count]);
      if (apart != 1 && !(isFull() && apart == count - 1)) {
        return false;
      }
    }
    return true;
  }

  /** Eight views have three mirrored pairs. Of five, only the first and last are symmetrical. */
  private double mirroring(int[] ring) {
    List<Portrait> round = Arrays.stream(ring).mapToObj(views::get).toList();
    if (isFull()) {
      DoubleSummaryStatistics pairs =
          IntStream.range(1, 4)
              .mapToDouble(i -> round.get(i).mirrors(round.get(count - i)))
              .summaryStatistics();
      boolean plain =
          pairs.getMin() > pairs.getAverage() / 4
              && round.get(0).mirrors(round.get(4)) < pairs.getAverage() / 2;
      return plain ? pairs.getAverage() : 0;
    }
    double[] lopsided =
        round.stream()
            .mapToDouble(view -> view.distanceToMirrored(view) / (view.area() + 1e-9))
            .toArray();
    double ends = Math.max(lopsided[0], lopsided[4]);
    double sides = (lopsided[1] + lopsided[2] + lopsided[3]) / 3;
    return Math.max(0, (sides - ends) / (sides + ends + 0.1));
  }

  /** The mean spin, less the largest: one jump between two actions is no sign of turning. */
  private double turning(int[] ring) {
    DoubleSummaryStatistics spins =
        IntStream.range(0, steps())
            .mapToDouble(i -> spin[ring[i]][ring[(i + 1) % count]])
            .summaryStatistics();
    return goesRound(ring) ? Math.max(0, (spins.getSum() - spins.getMax()) / (steps() - 1)) : 0;
  }
}
