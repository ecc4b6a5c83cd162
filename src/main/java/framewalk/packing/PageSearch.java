package framewalk.packing;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks for the smallest page that holds some cells, by packing them at many widths and in several
 * orders. The more cells an atlas has, the fewer tries it gets: large ones pack well anyway.
 */
final class PageSearch {
  static final Comparator<Cell> TALLEST_FIRST =
      Comparator.comparingInt(Cell::height).thenComparingInt(Cell::width).reversed();

  private static final List<Comparator<Cell>> ORDERS =
      List.of(
          TALLEST_FIRST,
          Comparator.comparingLong(Cell::area).reversed().thenComparing(TALLEST_FIRST));

  /** About how many cells are placed for each order. It is a count so that results repeat. */
  private static final int EFFORT = 10_000;

  private static final int MOST_WIDTHS = 200;

  /** No width is tried that is more than this many times off that of a square page. */
  private static final double WIDEST_SPREAD = 8;

  private final PageRules rules;
  private final int widths;

  PageSearch(PageRules rules, int cellCount) {
    this.rules = rules;
    widths = Math.max(1, Math.min(MOST_WIDTHS, EFFORT / Math.max(1, cellCount)));
  }

  /** Empty if no way was found to put them all on one page. */
  Optional<Layout> smallest(Collection<Cell> cells) {
    List<Cell> transposed = cells.stream().map(Cell::transposed).toList();
    return Stream.concat(inRows(cells), inRows(transposed).map(Layout::transposed))
        .min(Comparator.comparingDouble(rules::cost));
  }

  /** A cell as narrow as the narrowest and as low as the lowest. */
  static Cell leastOf(Collection<Cell> cells) {
    return new Cell(
        -1,
        cells.stream().mapToInt(Cell::width).min().orElse(1),
        cells.stream().mapToInt(Cell::height).min().orElse(1));
  }

  private Stream<Layout> inRows(Collection<Cell> cells) {
    return ORDERS.stream()
        .map(order -> cells.stream().sorted(order).toList())
        .distinct()
        .flatMap(sorted -> atBestWidth(sorted).stream());
  }

  private Optional<Layout> atBestWidth(List<Cell> cells) {
    double area = cells.stream().mapToDouble(Cell::area).sum();
    int widest = cells.stream().mapToInt(Cell::width).max().orElseThrow();
    double spread = Math.min(WIDEST_SPREAD, 1 + widths / 8.0);
    double narrowest = Math.max(widest, Math.max(Math.sqrt(area) / spread, area / rules.reach()));
    // Twice the width, so that the range takes in a power of two.
    int width = (int) Math.min(rules.reach(), Math.max(2 * narrowest, Math.sqrt(area) * spread));
    double step = StrictMath.pow(narrowest / width, 1.0 / (widths + 1));
    Cell least = leastOf(cells);
    Layout best = null;
    for (width = rules.reachWithin(width); width >= narrowest; ) {
      Bin bin = new Bin(width, rules.reach(), least);
      int next = Math.min(width - 1, (int) (width * step));
      if (cells.stream().allMatch(bin::place)) {
        Layout layout = bin.layout();
        if (best == null || rules.cost(layout) < rules.cost(best)) {
          best = layout;
        }
        // Every width down to the one that was used gives the same layout.
        next = Math.min(next, layout.width() - 1);
      }
      width = rules.reachWithin(next);
    }
    return Optional.ofNullable(best);
  }
}
