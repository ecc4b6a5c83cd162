package framewalk.slicing;

import framewalk.edit.DirectionEdits;
import framewalk.edit.IndexRanges;
import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.slicing.clips.ClipNames;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.layout.EightViews;
import framewalk.slicing.layout.Layout;
import framewalk.slicing.layout.LayoutChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a sheet's clips.
 *
 * @param count with {@code start}, asks for one clip that is a run
 * @param character from 1
 */
public record ClipRequest(
    @Nullable Integer count,
    @Nullable Point start,
    List<Definition> defined,
    @Nullable Layout layout,
    List<Heading> directions,
    @Nullable Integer character) {

  public static final ClipRequest NOTHING =
      new ClipRequest(null, null, List.of(), null, List.of(), null);

  /** A clip by its cells, written as ranges: {@code 0-5,7}. */
  public record Definition(String name, String cells) {}

  public boolean saysAnything() {
    return count != null
        || start != null
        || !defined.isEmpty()
        || layout != null
        || !directions.isEmpty()
        || character != null;
  }

  /** The clips that are spelled out as a run or as cells; none if there are none such. */
  List<Clip> spelledOut(CutSheet sheet, String name) {
    SheetCells cells = sheet.cells();
    List<Clip> clips = new ArrayList<>();
    if (count != null || start != null) {
      clips.add(ClipNames.newClip(name, run(sheet)));
    }
    for (Definition clip : defined) {
      List<Integer> indexes = IndexRanges.parse(clip.cells(), 0, cells.count() - 1);
      clips.add(
          ClipNames.newClip(
              clip.name(), indexes.stream().map(cells::cell).map(Frame::of).toList()));
    }
    return clips;
  }

  /** With no count, the run goes on to the last art on the sheet. */
  private List<Frame> run(CutSheet sheet) {
    SheetCells cells = sheet.cells();
    Rect first =
        start == null
            ? cells.cell(0)
            : Rect.of(cells.grid().cellSize()).moved((int) start.x(), (int) start.y());
    int length = count == null ? Runs.capacity(first, cells) : count;
    List<Frame> frames = Runs.areas(first, length, cells).stream().map(Frame::of).toList();
    while (count == null && length > 1 && !sheet.hasArt(frames.get(length - 1))) {
      length--;
    }
    return frames.subList(0, length);
  }

  /** Whether a layout, or any part of one, is asked for. */
  boolean namesLayout() {
    return layout != null || !directions.isEmpty() || character != null;
  }

  /** The layout asked for; {@code likely} supplies whatever is left open. */
  LayoutChoice resolve(CutSheet sheet, Supplier<LayoutChoice> likely) {
    boolean eight =
        layout == null
            ? directions.size() > DirectionEdits.FOUR.size()
            : layout == Layout.EIGHT_DIRECTION;
    LayoutChoice choice =
        eight
            ? EightViews.choiceFor(sheet, directions)
            : layout == null ? likely.get() : LayoutChoice.of(layout);
    choice = directions.isEmpty() ? choice : choice.withDirections(directions);
    return character == null ? choice : choice.withCharacter(character - 1);
  }
}
