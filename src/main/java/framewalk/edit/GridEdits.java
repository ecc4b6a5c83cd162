package framewalk.edit;

import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;

/** Changing a sheet's grid. */
public final class GridEdits {
  private GridEdits() {}

  /**
   * Moves the frames that lay exactly on a cell to the same column and row, and leaves the others.
   * Frames that end up off the sheet are kept, so that going back to the old size loses nothing.
   */
  public static Document withGrid(Document document, int sheet, Grid grid) {
    Grid old = document.sheets().get(sheet).grid();
    Document result = document.withSheet(sheet, changed -> changed.withGrid(grid));
    if (old == null) {
      return result;
    }
    return result.withEachClip(
        clip ->
            Hotspots.followPresets(
                clip, clip.withEachFrame(frame -> moved(frame, sheet, old, grid))));
  }

  private static Frame moved(Frame frame, int sheet, Grid from, Grid to) {
    Rect area = frame.area();
    if (frame.sheet() != sheet || !from.isCell(area)) {
      return frame;
    }
    return frame.withArea(to.cell(from.columnAt(area.x()), from.rowAt(area.y())));
  }
}
