package framewalk.ui.sheet;

import framewalk.edit.ClipListEdits;
import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.session.editor.Editor;
import framewalk.session.map.Seam;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** The mouse on the clips' names and seams. Everywhere else it is {@code cells} that is used. */
record MapTool(Editor editor, ClipMap map, Supplier<SheetPlacement> placement, Viewport.Tool cells)
    implements Viewport.Tool {
  /** A press that moves less than this, in screen pixels, is a click. */
  private static final double SLACK = 4;

  @Override
  public Cursor cursorAt(Viewport.Pointer pointer) {
    return map.tagAt(pointer)
        .map(tag -> Cursor.HAND)
        .or(
            () ->
                map.seamAt(pointer)
                    .map(
                        seam ->
                            seam.cuts()
                                ? Cursor.HAND
                                : seam.down() ? Cursor.V_RESIZE : Cursor.H_RESIZE))
        .orElseGet(() -> cells.cursorAt(pointer));
  }

  @Override
  public Optional<Viewport.Drag> pressed(Viewport.Pointer pointer) {
    return map.tagAt(pointer)
        .map(tag -> onName(tag.name(), pointer))
        .or(() -> map.seamAt(pointer).map(seam -> onSeam(seam, pointer)))
        .or(() -> cells.pressed(pointer));
  }

  /** A click plays the clip, or if it is playing, renames it. */
  private Viewport.Drag onName(String name, Viewport.Pointer start) {
    boolean playing = editor.state().snapshot().selected().equals(List.of(name));
    editor.select(now -> now.selecting(List.of(name)));
    Clip clip = editor.state().current().orElseThrow();
    return clickOrDrag(
        start,
        () -> {
          if (playing) {
            map.rename(name);
          }
        },
        () -> map.canMove(clip) ? pointer -> moveRun(clip, start, pointer) : pointer -> {});
  }

  private Viewport.Drag onSeam(Seam seam, Viewport.Pointer start) {
    return clickOrDrag(
        start,
        () -> map.cutOrJoin(seam, start.event().isShiftDown()),
        // In the middle of a clip, a drag was meant to pick cells.
        () ->
            seam.cuts()
                ? cells.pressed(start).orElse(pointer -> {})
                : pointer -> moveSeam(seam, pointer));
  }

  private void moveSeam(Seam seam, Viewport.Pointer pointer) {
    SheetCells grid = map.face().cells();
    int cell = placement.get().cellAt(pointer, grid);
    Rect area = placement.get().onScreen(grid.cell(cell)).get(0);
    int target =
        seam.down()
            ? (cell / grid.columns() + (pointer.screenY() > area.y() + area.height() / 2.0 ? 1 : 0))
                    * grid.columns()
                + seam.cell() % grid.columns()
            : cell + (pointer.screenX() > area.x() + area.width() / 2.0 ? 1 : 0);
    map.forgetSeam();
    editor.edit(Messages.of("edit.frames"), document -> seam.movedTo(target));
  }

  /** Moves by cells, or with Shift by pixels. A place with no room is passed over. */
  private void moveRun(Clip run, Viewport.Pointer start, Viewport.Pointer pointer) {
    SheetCells grid = map.face().cells();
    Rect from = Runs.start(run, grid);
    Function<Viewport.Pointer, Rect> place =
        at ->
            pointer.event().isShiftDown()
                ? placement.get().pixelAt(at)
                : grid.cell(placement.get().cellAt(at, grid));
    Rect first =
        from.moved(
            place.apply(pointer).x() - place.apply(start).x(),
            place.apply(pointer).y() - place.apply(start).y());
    int count = run.frames().size();
    if (Runs.capacity(first, grid) >= count) {
      editor.edit(
          Messages.of("edit.start"),
          document ->
              ClipListEdits.replace(
                  document, first.equals(from) ? run : Runs.withRun(run, first, count, grid)));
    }
  }

  private static Viewport.Drag clickOrDrag(
      Viewport.Pointer start, Runnable click, Supplier<Viewport.Drag> dragging) {
    return new Viewport.Drag() {
      private Viewport.@Nullable Drag drag;

      @Override
      public void moved(Viewport.Pointer pointer) {
        if (drag == null
            && Math.hypot(pointer.screenX() - start.screenX(), pointer.screenY() - start.screenY())
                > SLACK) {
          drag = dragging.get();
        }
        if (drag != null) {
          drag.moved(pointer);
        }
      }

      @Override
      public void ended() {
        if (drag == null) {
          click.run();
        } else {
          drag.ended();
        }
      }
    };
  }
}
