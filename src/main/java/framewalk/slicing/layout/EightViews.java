package framewalk.slicing.layout;

import framewalk.edit.DirectionEdits;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.direction.Directions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the rows or columns of a sheet that are eight directions, or five of them. */
public final class EightViews {
  /** What it adds to a reading's strength that it leaves no row or column over. */
  private static final double EVEN = 0.25;

  private static final double TURNING_FOR_FIVE = 0.02;

  private record Reading(boolean byColumn, List<List<Frame>> lines, Directions directions) {
    int count() {
      return directions.order().size();
    }

    double strength() {
      return directions.strength()
          + (lines.size() % count() == 0 ? EVEN : 0)
          + (lines.size() == count() ? EVEN : 0);
    }

    LayoutChoice choice() {
      return new LayoutChoice(Layout.EIGHT_DIRECTION, directions.order(), 0, byColumn);
    }

    /** A strip may be a thing that spins, and five columns a swing of the arm. */
    boolean sure() {
      boolean round =
          count() == DirectionEdits.EIGHT.size()
              ? directions.turning() > 0
              : !byColumn && lines.size() == count() && directions.turning() >= TURNING_FOR_FIVE;
      return directions.mirrored() && round && lines.get(0).size() > 1;
    }
  }

  private EightViews() {}

  /** For a sheet that is said to have the layout. {@code order} is empty if it is not given. */
  public static LayoutChoice choiceFor(CutSheet sheet, List<Heading> order) {
    LayoutChoice usual = LayoutChoice.of(Layout.EIGHT_DIRECTION);
    List<Integer> counts =
        order.isEmpty() ? List.of(8, 5) : List.of(usual.withDirections(order).directions().size());
    LayoutChoice found =
        strongest(readings(sheet, counts, (lines, count) -> lines.size() >= count))
            .map(Reading::choice)
            .orElse(usual);
    return order.isEmpty() ? found : found.withDirections(order);
  }

  /** For a sheet that is said to have {@code count} views, five or eight, lying this way. */
  public static LayoutChoice choiceFor(CutSheet sheet, boolean byColumn, int count) {
    List<List<Frame>> lines = linesOf(sheet, byColumn);
    return lines.size() >= count
        ? read(sheet, byColumn, lines, count).choice()
        : new LayoutChoice(
            Layout.EIGHT_DIRECTION, DirectionEdits.EIGHT.subList(0, count), 0, byColumn);
  }

  /** For a sheet of which nothing is said. */
  static Optional<LayoutGuess> guess(CutSheet sheet) {
    return strongest(
            readings(sheet, List.of(8, 5), EightViews::divideEvenly)
                .filter(reading -> reading.directions().likely()))
        .map(reading -> new LayoutGuess(reading.choice(), reading.sure()));
  }

  /** The rows or columns that have art. */
  static List<List<Frame>> linesOf(CutSheet sheet, boolean byColumn) {
    return IntStream.range(0, byColumn ? sheet.columns() : sheet.rows())
        .mapToObj(i -> byColumn ? sheet.column(i) : sheet.row(i))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** Into sets whose lines are equally long. A long strip is never several sets. */
  private static boolean divideEvenly(List<List<Frame>> lines, int count) {
    return !lines.isEmpty()
        && lines.size() % count == 0
        && (lines.size() == count || lines.get(0).size() > 1)
        && IntStream.range(0, lines.size())
            .allMatch(i -> lines.get(i).size() == lines.get(i - i % count).size());
  }

  private static Stream<Reading> readings(
      CutSheet sheet, List<Integer> counts, BiPredicate<List<List<Frame>>, Integer> possible) {
    return Stream.of(false, true)
        .flatMap(
            byColumn -> {
              List<List<Frame>> lines = linesOf(sheet, byColumn);
              return counts.stream()
                  .filter(count -> possible.test(lines, count))
                  .map(count -> read(sheet, byColumn, lines, count));
            });
  }

  private static Reading read(
      CutSheet sheet, boolean byColumn, List<List<Frame>> lines, int count) {
    return new Reading(
        byColumn, lines, Directions.of(sheet.picture(), lines.subList(0, count), List.of()));
  }

  private static Optional<Reading> strongest(Stream<Reading> readings) {
    return readings.max(Comparator.comparingDouble(Reading::strength));
  }
}
