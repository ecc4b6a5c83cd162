package framewalk.slicing.loose;

import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Orders rectangles as lines of text are read, though they are not level or of one size. */
public final class ReadingOrder {
  private ReadingOrder() {}

  public static List<Rect> of(Collection<Rect> areas) {
    return rows(areas).stream().flatMap(List::stream).toList();
  }

  /** A rectangle joins a row if it shares half its height, or half that of the row's first. */
  public static List<List<Rect>> rows(Collection<Rect> areas) {
    List<List<Rect>> rows = new ArrayList<>();
    List<Rect> row = new ArrayList<>();
    for (Rect area :
        areas.stream()
            .sorted(Comparator.comparingInt(Rect::y).thenComparingInt(Rect::x))
            .toList()) {
      if (row.isEmpty() || !isLevel(row.get(0), area)) {
        row = new ArrayList<>();
        rows.add(row);
      }
      row.add(area);
    }
    return rows.stream()
        .map(each -> each.stream().sorted(Comparator.comparingInt(Rect::x)).toList())
        .toList();
  }

  private static boolean isLevel(Rect first, Rect other) {
    int shared = Math.min(first.bottom(), other.bottom()) - other.y();
    return 2 * shared >= Math.min(first.height(), other.height());
  }
}
