package framewalk.session.map;

import framewalk.edit.ClipCuts;
import framewalk.edit.DirectionVariants;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Grid;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the clips lie on one sheet, and the seams between its cells at which they can be changed.
 */
public final class ClipRuns {
  /** A direction set that has no names yet is taken to have this many rows. */
  private static final int ROWS_IN_A_SET = 4;

  /** A clip and the area of each of its frames, which is empty for a frame on another sheet. */
  public record Run(Clip clip, List<Rect> areas) {
    Rect first() {
      return areas.get(0);
    }

    Rect last() {
      return areas.get(areas.size() - 1);
    }

    /** Whether two of its frames lie one under the other, and none side by side. */
    boolean goesDown() {
      return areas.size() > 1 && areas.stream().allMatch(area -> area.x() == first().x());
    }

    /** Empty if the two halves would share a cell, as in a walk that goes 1 2 1 0. */
    OptionalInt gapBetween(Rect before, Rect after) {
      int index = areas.indexOf(after);
      return index > 0
              && areas.get(index - 1).equals(before)
              && Collections.disjoint(
                  Set.copyOf(areas.subList(0, index)),
                  Set.copyOf(areas.subList(index, areas.size())))
          ? OptionalInt.of(index)
          : OptionalInt.empty();
    }
  }

  private final Document document;
  private final SheetFace face;
  private final List<Run> runs = new ArrayList<>();

  public ClipRuns(Document document, SheetFace face) {
    this.document = document;
    this.face = face;
    for (Clip clip : document.clips()) {
      List<Rect> areas =
          clip.frames().stream().map(frame -> face.areaOf(frame).orElse(Rect.EMPTY)).toList();
      if (!areas.stream().allMatch(Rect::isEmpty)) {
        runs.add(new Run(clip, areas));
      }
    }
  }

  /** In the order of the document. */
  public List<Run> all() {
    return runs;
  }

  public Optional<Run> named(String name) {
    return runs.stream().filter(run -> run.clip().name().equals(name)).findFirst();
  }

  Document document() {
    return document;
  }

  SheetFace face() {
    return face;
  }

  /**
   * The seam in front of a cell: at its left, or with {@code down} at its top. The cell may be one
   * step past the sheet's end. Of clips that overlap there, {@code preferred} counts.
   */
  public Optional<Seam> seamBefore(int cell, boolean down, String preferred) {
    Rect before = areaOf(cell - (down ? face.cells().columns() : 1));
    Rect after = areaOf(cell);
    List<Run> near =
        runs.stream()
            .filter(run -> run.areas().contains(before) || run.areas().contains(after))
            .filter(run -> run.goesDown() == down || run.areas().size() == 1)
            .sorted(
                Comparator.comparing((Run run) -> !run.clip().name().equals(preferred))
                    .thenComparing(run -> -run.areas().size()))
            .toList();
    Optional<Run> across =
        near.stream().filter(run -> run.gapBetween(before, after).isPresent()).findFirst();
    if (across.isPresent()) {
      return Optional.of(new Seam(this, cell, down, across, across));
    }
    // Where a clip only passes the seam in another order, nothing begins or ends.
    Optional<Run> ending =
        near.stream()
            .filter(run -> run.last().equals(before) && !run.areas().contains(after))
            .findFirst();
    Optional<Run> starting =
        near.stream()
            .filter(run -> run.first().equals(after) && !run.areas().contains(before))
            .min(
                Comparator.comparing(
                    run ->
                        ending
                            .filter(other -> ClipCuts.canJoin(other.clip(), run.clip()))
                            .isEmpty()));
    boolean meant =
        Stream.concat(ending.stream(), starting.stream()).anyMatch(run -> !down || run.goesDown());
    return meant ? Optional.of(new Seam(this, cell, down, ending, starting)) : Optional.empty();
  }

  /** Off the sheet it is an area that no frame has. */
  Rect areaOf(int cell) {
    return cell >= 0 && cell < face.cells().count()
        ? face.cells().cell(cell)
        : new Rect(-1, -1, 1, 1);
  }

  /**
   * The other directions of a clip: by their names, or else the rows beside it that are cut alike.
   */
  List<Run> othersInSet(Run run) {
    Set<String> named =
        DirectionVariants.of(document, run.clip()).stream()
            .map(Clip::name)
            .collect(Collectors.toSet());
    List<Run> equal =
        runs.stream().filter(other -> other.areas().size() == run.areas().size()).toList();
    if (!named.isEmpty()) {
      return equal.stream().filter(other -> named.contains(other.clip().name())).toList();
    }
    Grid grid = face.cells().grid();
    boolean down = run.goesDown();
    Map<Integer, Run> byLine = new HashMap<>();
    ToIntFunction<Run> lineOf =
        each -> down ? grid.columnAt(each.first().x()) : grid.rowAt(each.first().y());
    equal.stream()
        .filter(
            other ->
                down
                    ? other.first().y() == run.first().y() && other.goesDown()
                    : other.first().x() == run.first().x() && !other.goesDown())
        .forEach(other -> byLine.putIfAbsent(lineOf.applyAsInt(other), other));
    int line = lineOf.applyAsInt(run);
    int top = line;
    while (byLine.containsKey(top - 1)) {
      top--;
    }
    int start = line - (line - top) % ROWS_IN_A_SET;
    return IntStream.range(start, start + ROWS_IN_A_SET)
        .takeWhile(byLine::containsKey)
        .filter(each -> each != line)
        .mapToObj(byLine::get)
        .toList();
  }

  /**
   * Cuts a clip before one of its frames, and with {@code wholeSet} its directions on any sheet.
   */
  public Document cut(Clip clip, int index, boolean wholeSet) {
    Stream<Clip> others =
        Stream.concat(
                DirectionVariants.of(document, clip).stream(),
                named(clip.name()).map(this::othersInSet).orElse(List.of()).stream().map(Run::clip))
            .filter(other -> wholeSet && other.frames().size() == clip.frames().size());
    Document edited = document;
    for (String name : Stream.concat(Stream.of(clip), others).map(Clip::name).distinct().toList()) {
      edited = ClipCuts.cut(edited, name, index);
    }
    return edited;
  }

  /** The seam at the end of a clip. */
  public Optional<Seam> seamAfter(String name) {
    return named(name)
        .flatMap(run -> seamOf(run, run.areas().size(), run.goesDown()))
        .filter(seam -> seam.ending().equals(named(name)));
  }

  /** The seam of another clip that is so many frames from its start. */
  Optional<Seam> seamOf(Run run, int frames, boolean down) {
    Rect area = run.areas().get(Math.min(frames, run.areas().size() - 1));
    SheetCells cells = face.cells();
    int cell = cells.indexOf(area);
    return seamBefore(
        cell + (frames < run.areas().size() ? 0 : down ? cells.columns() : 1),
        down,
        run.clip().name());
  }
}
