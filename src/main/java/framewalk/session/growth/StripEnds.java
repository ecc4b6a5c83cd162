package framewalk.session.growth;

import static java.util.Objects.requireNonNull;

import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.slicing.clips.CutSheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives clips the frames that have been drawn after their last one. */
final class StripEnds {
  private final int sheet;
  private final CutSheet cut;
  private final Set<Integer> used = new HashSet<>();

  private StripEnds(int sheet, CutSheet cut) {
    this.sheet = sheet;
    this.cut = cut;
  }

  /**
   * Extends the clips that lead up to a cell with new art. The frames that they have stay as they
   * are.
   *
   * @param isNew asked of cells with art, by their number in reading order
   */
  static Document extended(Document document, int sheet, CutSheet cut, IntPredicate isNew) {
    return new StripEnds(sheet, cut).extend(document, isNew);
  }

  private Document extend(Document document, IntPredicate isNew) {
    Map<String, NavigableSet<Integer>> cellsOf = new HashMap<>();
    Map<Integer, Integer> longestEndingAt = new HashMap<>();
    for (Clip clip : document.clips()) {
      NavigableSet<Integer> cells =
          clip.frames().stream().map(this::cellOf).collect(Collectors.toCollection(TreeSet::new));
      used.addAll(cells);
      // A linked clip gets its frames from its source.
      if (!cells.isEmpty() && cells.first() >= 0 && clip.source() == null) {
        cellsOf.put(clip.name(), cells);
        longestEndingAt.merge(cells.last(), cells.size(), Math::max);
      }
    }
    return document.withEachClip(
        clip -> {
          NavigableSet<Integer> cells = cellsOf.get(clip.name());
          // A pose or a part that was taken from the end of a longer clip does not grow with it.
          if (cells == null || cells.size() < requireNonNull(longestEndingAt.get(cells.last()))) {
            return clip;
          }
          List<Integer> more = following(cells);
          return more.stream().anyMatch(cell -> hasArt(cell) && isNew.test(cell))
              ? with(clip, cells, more)
              : clip;
        });
  }

  /** Its number, or −1 if it is no cell of this sheet. */
  private int cellOf(Frame frame) {
    Grid grid = cut.cells().grid();
    Rect area = frame.area();
    boolean isCell =
        frame.sheet() == sheet
            && frame.page() == 0
            && grid.isCell(area)
            && cut.picture().bounds().contains(area);
    return isCell ? cut.cells().indexOf(area) : -1;
  }

  /** The cells that come next, as the clip runs, up to the last art before another clip's cell. */
  private List<Integer> following(NavigableSet<Integer> cells) {
    int columns = cut.columns();
    int last = cells.last();
    boolean down =
        cells.size() > 1
            ? cells.stream().allMatch(cell -> cell % columns == last % columns)
            : columns == 1;
    boolean oneRow = !down && cells.first() / columns == last / columns;
    int end = oneRow ? (last / columns + 1) * columns : cut.cells().count();
    int step = down ? columns : 1;
    List<Integer> next =
        IntStream.iterate(
                last + step, cell -> cell < end && !used.contains(cell), cell -> cell + step)
            .boxed()
            .toList();
    return next.subList(0, cut.used(next.size(), i -> frameAt(next.get(i))).size());
  }

  /** A clip that runs backwards over the sheet gains them at its start. */
  private Clip with(Clip clip, NavigableSet<Integer> cells, List<Integer> more) {
    List<Frame> frames = new ArrayList<>(more.stream().map(this::frameAt).toList());
    int count = clip.frames().size();
    boolean backwards =
        cellOf(clip.frames().get(0)) == cells.last()
            && cellOf(clip.frames().get(count - 1)) < cells.last();
    if (backwards) {
      Collections.reverse(frames);
    }
    return FrameEdits.insert(clip, backwards ? 0 : count, frames);
  }

  private Frame frameAt(int cell) {
    return Frame.of(cut.cells().cell(cell)).withSheet(sheet);
  }

  private boolean hasArt(int cell) {
    return cut.hasArt(frameAt(cell));
  }
}
