package framewalk.ui.sheet;

import framewalk.edit.ClipListEdits;
import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import framewalk.ui.timeline.FrameDrop;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;

/**
 * The mouse on a sheet with a grid: it picks cells, or drags the clip's run by its first frame's
 * number.
 */
record CellTool(
    Editor editor, Picking picking, Supplier<SheetPlacement> placement, FrameDrop timeline)
    implements Viewport.Tool {
  private static final double HANDLE = 14;

  @Override
  public Cursor cursorAt(Viewport.Pointer pointer) {
    return runHeldBy(pointer).isPresent() ? Cursor.MOVE : Cursor.DEFAULT;
  }

  @Override
  public Optional<Viewport.Drag> pressed(Viewport.Pointer pointer) {
    SheetCells cells =
        picking.face().map(SheetFace::cells).filter(found -> found.count() > 0).orElse(null);
    if (cells == null || !placement.get().isOnSheet(pointer)) {
      picking.clear();
      return Optional.empty();
    }
    Optional<Clip> run = runHeldBy(pointer);
    if (run.isPresent()) {
      return Optional.of(moved -> moveRun(run.get(), cells, moved));
    }
    return Optional.of(pickingOrCarrying(cells, pointer));
  }

  /**
   * A drag that reaches the timeline carries its first cell there, or all picked if that was one.
   */
  private Viewport.Drag pickingOrCarrying(SheetCells cells, Viewport.Pointer start) {
    int first = cellAt(start, cells);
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
          reach.accept(cellAt(pointer, cells));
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

  private int cellAt(Viewport.Pointer pointer, SheetCells cells) {
    Rect pixel = placement.get().pixelAt(pointer);
    int column = Math.max(0, Math.min(cells.columns() - 1, cells.grid().columnAt(pixel.x())));
    int row = Math.max(0, Math.min(cells.rows() - 1, cells.grid().rowAt(pixel.y())));
    return row * cells.columns() + column;
  }

  private Optional<Clip> runHeldBy(Viewport.Pointer pointer) {
    EditorState state = editor.state();
    Rect at = new Rect((int) pointer.screenX(), (int) pointer.screenY(), 1, 1);
    boolean plain =
        picking.isEmpty()
            && picking.face().filter(SheetFace::paged).isEmpty()
            && !pointer.event().isShiftDown()
            && !pointer.event().isShortcutDown();
    return state
        .current()
        .filter(
            clip ->
                plain
                    && !clip.frames().isEmpty()
                    && clip.frames().get(0).sheet() == state.snapshot().sheet())
        .filter(
            clip ->
                placement.get().onScreen(clip.frames().get(0).area()).stream()
                    .anyMatch(
                        first ->
                            first.width() > 2 * HANDLE
                                && new Rect(first.x(), first.y(), (int) HANDLE, (int) HANDLE)
                                    .contains(at)))
        .filter(clip -> state.cellsOf(clip).filter(cells -> Runs.isRun(clip, cells)).isPresent());
  }

  /** Snaps to cells, or with Shift goes to any pixel. A place with no room is passed over. */
  private void moveRun(Clip run, SheetCells cells, Viewport.Pointer pointer) {
    Rect corner =
        pointer.event().isShiftDown()
            ? placement.get().pixelAt(pointer)
            : cells.cell(cellAt(pointer, cells));
    Rect first = Rect.of(Runs.start(run, cells).size()).moved(corner.x(), corner.y());
    int count = run.frames().size();
    if (Runs.capacity(first, cells) >= count) {
      editor.edit(
          Messages.of("edit.start"),
          document ->
              ClipListEdits.change(
                  document, Set.of(run.name()), clip -> Runs.withRun(clip, first, count, cells)));
    }
  }
}
