package framewalk.packing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Shares cells out among pages, and makes each page small. */
final class Paging {
  /** A page is closed when this many cells have found no room, however many more are waiting. */
  private static final int MOST_MISSES = 500;

  private Paging() {}

  static List<PageLayout> arrange(Collection<Cell> cells, PageRules rules) {
    Deque<Cell> waiting =
        new ArrayDeque<>(cells.stream().sorted(PageSearch.TALLEST_FIRST).toList());
    Cell least = PageSearch.leastOf(cells);
    double areaLeft = cells.stream().mapToDouble(Cell::area).sum();
    List<PageLayout> pages = new ArrayList<>();
    while (!waiting.isEmpty()) {
      if (areaLeft <= (double) rules.reach() * rules.reach()) {
        Optional<PageLayout> last = PageSearch.smallest(rules, waiting, cells.size());
        if (last.isPresent()) {
          pages.add(last.get());
          break;
        }
      }
      PageLayout full = fill(new Bin(rules.reach(), rules.reach(), least), waiting);
      List<Cell> taken = full.cells().stream().map(PageLayout.Placed::cell).toList();
      pages.add(
          PageSearch.smallest(rules, taken, cells.size())
              .filter(page -> rules.cost(page) < rules.cost(full))
              .orElse(full));
      areaLeft -= taken.stream().mapToDouble(Cell::area).sum();
    }
    return pages;
  }

  private static PageLayout fill(Bin bin, Deque<Cell> waiting) {
    Deque<Cell> missed = new ArrayDeque<>();
    while (!waiting.isEmpty() && missed.size() < MOST_MISSES) {
      Cell cell = waiting.pop();
      if (!bin.place(cell)) {
        missed.push(cell);
      }
    }
    missed.forEach(waiting::push);
    return bin.layout();
  }
}
