package framewalk.packing;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the smallest page that holds some cells, by packing them in many orders, at many
 * widths, in rows and in columns. Its effort is counted and not timed, so that results repeat.
 */
final class PageSearch {
  static final Comparator<Cell> TALLEST_FIRST =
      Comparator.comparingInt(Cell::height).thenComparingInt(Cell::width).reversed();

  /** How many times each cell is placed at most. */
  private static final int MOST_TRIES = 1000;

  /** How many placings a whole atlas gets. One with many cells packs well at the first try. */
  private static final int EFFORT = 50_000;

  private static final int MOST_ORDERS = 200;

  /** No width is tried that is more than this many times off that of a square page. */
  private static final double WIDEST_SPREAD = 8;

  private final PageRules rules;
  private final List<Cell> cells;
  private final double area;
  private final int widthsPerOrder;
  private int triesLeft;
  private @Nullable PageLayout best;
  private double bestCost = Double.POSITIVE_INFINITY;

  private PageSearch(PageRules rules, Collection<Cell> cells, int tries) {
    this.rules = rules;
    this.cells = List.copyOf(cells);
    area = cells.stream().mapToDouble(Cell::area).sum();
    widthsPerOrder = Math.max(1, tries / 8);
    triesLeft = tries;
  }

  /** Empty if no way was found to put the cells, of an atlas of this many, on one page. */
  static Optional<PageLayout> smallest(PageRules rules, Collection<Cell> cells, int cellsInAtlas) {
    PageSearch search =
        new PageSearch(rules, cells, Math.max(1, Math.min(MOST_TRIES, EFFORT / cellsInAtlas)));
    search.run();
    return Optional.ofNullable(search.best);
  }

  /** A cell as narrow as the narrowest and as low as the lowest. */
  static Cell leastOf(Collection<Cell> cells) {
    return new Cell(
        -1,
        cells.stream().mapToInt(Cell::width).min().orElse(1),
        cells.stream().mapToInt(Cell::height).min().orElse(1));
  }

  private void run() {
    List<Cell> transposed = cells.stream().map(Cell::transposed).toList();
    boolean allAlike =
        cells.stream().allMatch(cell -> TALLEST_FIRST.compare(cell, cells.get(0)) == 0);
    int orders = allAlike ? 1 : Math.min(MOST_ORDERS, cells.size() * cells.size());
    Random random = new Random(0);
    for (int order = 0; order < orders && triesLeft > 0; order++) {
      tryWidths(sorted(cells, order, random), UnaryOperator.identity());
      tryWidths(sorted(transposed, order, random), PageLayout::transposed);
    }
  }

  /** Large cells go first: by height, then by area, and from then on by a blurred mix of both. */
  private static List<Cell> sorted(List<Cell> cells, int order, Random random) {
    if (order == 0) {
      return cells.stream().sorted(TALLEST_FIRST).toList();
    }
    double widthWeight = order == 1 ? 1 : random.nextDouble();
    double blur = order == 1 ? 0 : 0.3 * random.nextDouble();
    Map<Cell, Double> sizes = new HashMap<>();
    for (Cell cell : cells) {
      sizes.put(
          cell,
          -cell.height()
              * StrictMath.pow(cell.width(), widthWeight)
              * (1 + blur * random.nextDouble()));
    }
    return cells.stream()
        .sorted(Comparator.comparing(cell -> requireNonNull(sizes.get(cell))))
        .toList();
  }

  private void tryWidths(List<Cell> sorted, UnaryOperator<PageLayout> upright) {
    int widest = sorted.stream().mapToInt(Cell::width).max().orElseThrow();
    int tallest = sorted.stream().mapToInt(Cell::height).max().orElseThrow();
    double spread = Math.min(WIDEST_SPREAD, 1 + widthsPerOrder / 8.0);
    double narrowest = Math.max(widest, Math.max(Math.sqrt(area) / spread, area / rules.reach()));
    // At least twice the narrowest, so that the range takes in a power of two.
    double first = Math.min(rules.reach(), Math.max(2 * narrowest, Math.sqrt(area) * spread));
    double step = StrictMath.pow(narrowest / first, 1.0 / (widthsPerOrder + 1));
    Cell least = leastOf(sorted);
    // Sorting took about as long as a try.
    triesLeft--;
    int width = rules.reachWithin((int) first);
    while (width >= narrowest) {
      int next = Math.min(width - 1, (int) (width * step));
      // Skip a width that could not win even with no gaps.
      if (rules.cost(width, (int) Math.max(tallest, area / width)) < bestCost) {
        triesLeft--;
        Bin bin = new Bin(width, rules.reach(), least);
        if (sorted.stream().allMatch(bin::place)) {
          offer(upright.apply(bin.layout()));
          // Every width down to the one that was used gives the same layout.
          next = Math.min(next, bin.layout().width() - 1);
        }
      }
      width = rules.reachWithin(next);
    }
  }

  private void offer(PageLayout layout) {
    double cost = rules.cost(layout);
    if (cost < bestCost) {
      best = layout;
      bestCost = cost;
    }
  }
}
