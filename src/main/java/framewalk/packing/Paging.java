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

  private final PageRules rules;
  private final PageSearch search;

  Paging(PageRules rules, int cellCount) {
    this.rules = rules;
    search = new PageSearch(rules, cellCount);
  }

  List<Layout> arrange(Collection<Cell> cells) {
    Deque<Cell> waiting =
        new ArrayDeque<>(cells.stream().sorted(PageSearch.TALLEST_FIRST).toList());
    Cell least = PageSearch.leastOf(cells);
    double areaLeft = cells.stream().mapToDouble(Cell::area).sum();
    List<Layout> pages = new ArrayList<>();
    while (!waiting.isEmpty()) {
      if (areaLeft <= (double) rules.reach() * rules.reach()) {
        Optional<Layout> last = search.smallest(waiting);
        if (last.isPresent()) {
          pages.add(last.get());
          break;
        }
      }
      Layout full = fillPage(waiting, least);
      List<Cell> taken = full.cells().stream().map(Layout.Placed::cell).toList();
      pages.add(
          search.smallest(taken).filter(page -> rules.cost(page) < rules.cost(full)).orElse(full));
      areaLeft -= taken.stream().mapToDouble(Cell::area).sum();
    }
    return pages;
  }

  private Layout fillPage(Deque<Cell> waiting, Cell least) {
    Bin bin = new Bin(rules.reach(), rules.reach(), least);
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
