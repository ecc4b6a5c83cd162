package framewalk.ui.sheet;

import framewalk.edit.SheetCells;
import framewalk.model.Rect;
import framewalk.session.map.SheetFace;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.timeline.FrameDrop;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;

/**
 * The mouse on the cells of a sheet with a grid: it picks them, or carries them to the timeline.
 */
record CellTool(Picking picking, Supplier<SheetPlacement> placement, FrameDrop timeline)
    implements Viewport.Tool {
  @Override
  public Cursor cursorAt(Viewport.Pointer pointer) {
    return Cursor.DEFAULT;
  }

  @Override
  public Optional<Viewport.Drag> pressed(Viewport.Pointer pointer) {
    SheetCells cells =
        picking.face().map(SheetFace::cells).filter(found -> found.count() > 0).orElse(null);
    if (cells == null || !placement.get().isOnSheet(pointer)) {
      picking.clear();
      return Optional.empty();
    }
    return Optional.of(pickingOrCarrying(cells, pointer));
  }

  /**
   * A drag that reaches the timeline carries its first cell there, or all picked if that was one.
   */
  private Viewport.Drag pickingOrCarrying(SheetCells cells, Viewport.Pointer start) {
    int first = placement.get().cellAt(start, cells);
    List<Rect> carried =
        picking.areas().contains(cells.cell(first)) ? picking.areas() : List.of(cells.cell(first));
    IntConsumer reach = picking.begin(first, start.event(), cells::cell, cells.columns());
    return new Viewport.Drag() {
      private boolean carrying;

      @Override
      public void moved(Viewport.Pointer pointer) {
        carrying = timeline.hover(pointer.event());
        if (carrying) {
          picking.set(carried);
        } else {
          reach.accept(placement.get().cellAt(pointer, cells));
        }
      }

      @Override
      public void ended() {
        if (carrying) {
          timeline.drop(picking.frames());
          picking.clear();
        }
      }
    };
  }
}
