package framewalk.ui.sheet;

import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Places the clips' names in the gaps, so that no two cover each other. */
final class NameTags {
  private static final int GAP = 2;

  /**
   * A clip's name and its place on the screen.
   *
   * @param reach how far to the right its clip goes
   */
  record Tag(String name, Rect area, int reach) {}

  private NameTags() {}

  /** Each tag is given where it would best be. {@code right} is as far as any may reach. */
  static List<Tag> arranged(List<Tag> wanted, int least, int right) {
    List<Tag> placed = new ArrayList<>();
    wanted.stream()
        .sorted(Comparator.comparingInt(tag -> tag.area().x()))
        .collect(Collectors.groupingBy(tag -> tag.area().y()))
        .values()
        .forEach(line -> placed.addAll(inLine(line, least, right)));
    return placed;
  }

  /** Tags too close to be read apart, or of clips that overlap, share the room up to the next. */
  private static List<Tag> inLine(List<Tag> line, int least, int right) {
    List<Tag> placed = new ArrayList<>();
    for (int from = 0, to = 1; from < line.size(); from = to++) {
      int x = line.get(from).area().x();
      while (to < line.size()
          && line.get(to).area().x() < Math.max(line.get(from).reach(), x + least * (to - from))) {
        to++;
      }
      int end = to < line.size() ? line.get(to).area().x() : right;
      for (int i = from; i < to; i++) {
        Rect area = line.get(i).area();
        int width = Math.max(1, Math.min(area.width(), (end - x) / (to - i) - GAP));
        placed.add(
            new Tag(
                line.get(i).name(),
                new Rect(x, area.y(), width, area.height()),
                line.get(i).reach()));
        x += width + GAP;
      }
    }
    return placed;
  }
}
