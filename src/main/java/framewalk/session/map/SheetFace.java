package framewalk.session.map;

import framewalk.edit.SheetCells;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.session.editor.EditorState;
import framewalk.slicing.clips.CutSheet;
import java.util.Optional;

/**
 * What the sheet pane shows: the sheet's picture, or for an animated file all of its pages in a
 * row, as if they were the cells of a strip.
 */
public record SheetFace(CutSheet cut, int sheet, boolean paged) {
  public static Optional<SheetFace> of(EditorState state) {
    int index = state.snapshot().sheet();
    return state
        .sheet()
        .filter(sheet -> sheet.grid() == null)
        .flatMap(state.images()::pagesInARow)
        .map(row -> new SheetFace(row, index, true))
        .or(() -> state.cutSheet().map(cut -> new SheetFace(cut, index, false)));
  }

  public SheetCells cells() {
    return cut.cells();
  }

  /** Empty if the frame is not on what shows. */
  public Optional<Rect> areaOf(Frame frame) {
    if (frame.sheet() != sheet || frame.page() >= (paged ? cells().count() : 1)) {
      return Optional.empty();
    }
    return Optional.of(
        paged ? frame.area().moved(cells().cell(frame.page()).x(), 0) : frame.area());
  }

  public Frame frameAt(Rect area) {
    Frame frame =
        paged
            ? Frame.of(Rect.of(area.size())).withPage(cells().grid().columnAt(area.x()))
            : Frame.of(area);
    return frame.withSheet(sheet);
  }
}
