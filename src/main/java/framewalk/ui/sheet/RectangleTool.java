package framewalk.ui.sheet;

import framewalk.edit.AreaEdits;
import framewalk.model.Rect;
import framewalk.session.commands.LooseCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Grip;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/**
 * The mouse on a sheet with no grid: it picks, moves and resizes rectangles, and draws new ones.
 */
final class RectangleTool implements Viewport.Tool {
  private static final double REACH = 4;

  private record Held(Rect area, Grip grip) {}

  private final Editor editor;
  private final Picking picking;
  private final Supplier<SheetPlacement> placement;

  RectangleTool(Editor editor, Picking picking, Supplier<SheetPlacement> placement) {
    this.editor = editor;
    this.picking = picking;
    this.placement = placement;
  }

  @Override
  public Cursor cursorAt(Viewport.Pointer pointer) {
    return heldAt(pointer)
        .map(held -> picking.areas().contains(held.area()) ? held.grip().cursor() : Cursor.DEFAULT)
        .orElse(placement.get().isOnSheet(pointer) ? Cursor.CROSSHAIR : Cursor.DEFAULT);
  }

  /** A picked rectangle's edges come first; then the smallest rectangle under the pointer. */
  private Optional<Held> heldAt(Viewport.Pointer pointer) {
    Camera camera = placement.get().camera();
    Optional<Held> edge =
        picking.areas().stream()
            .flatMap(
                area ->
                    Grip.at(camera.toScreen(area), pointer, REACH)
                        .filter(grip -> !grip.isWhole())
                        .map(grip -> new Held(area, grip))
                        .stream())
            .findFirst();
    return edge.or(
        () ->
            picking.looseAreas().stream()
                .filter(area -> Grip.at(camera.toScreen(area), pointer, 0).isPresent())
                .min(Comparator.comparingLong(area -> (long) area.width() * area.height()))
                .map(area -> new Held(area, Grip.WHOLE)));
  }

  @Override
  public Optional<Viewport.Drag> pressed(Viewport.Pointer start) {
    Optional<Held> held = heldAt(start);
    MouseEvent keys = start.event();
    boolean adding = keys.isShiftDown() || keys.isShortcutDown();
    if (held.isEmpty() && adding) {
      // A click that just misses must not cost all that has been picked.
      return Optional.empty();
    }
    if (held.isEmpty()) {
      picking.clear();
      return Optional.of(start).filter(placement.get()::isOnSheet).map(this::drawing);
    }
    List<Rect> all = picking.looseAreas();
    IntConsumer reach =
        picking.begin(
            all.indexOf(held.get().area()),
            keys,
            index -> all.get(Math.min(index, all.size() - 1)),
            all.size());
    if (adding) {
      return Optional.of(
          moved -> heldAt(moved).ifPresent(over -> reach.accept(all.indexOf(over.area()))));
    }
    return Optional.of(reshaping(held.get(), start));
  }

  /**
   * Each move starts again from the document as it was, so that passing over a twin merges nothing.
   */
  private Viewport.Drag reshaping(Held held, Viewport.Pointer start) {
    EditorState before = editor.state();
    int index = before.snapshot().sheet();
    Rect sheet = sheetBounds();
    Rect from = held.area();
    return pointer -> {
      if (pointer.event().isStillSincePress()) {
        return;
      }
      Rect wanted =
          held.grip()
              .dragged(
                  from,
                  (int) Math.rint(pointer.artX() - start.artX()),
                  (int) Math.rint(pointer.artY() - start.artY()));
      Rect to = held.grip().isWhole() ? keptInside(wanted, sheet) : wanted.intersection(sheet);
      if (!to.isEmpty()) {
        editor.apply(
            Messages.of("edit.rectangle"),
            state ->
                LooseCommands.reshape(
                    before,
                    document ->
                        held.grip().isWhole()
                            ? AreaEdits.move(document, index, from, to)
                            : AreaEdits.resize(document, index, from, to)));
        picking.set(List.of(to));
      }
    };
  }

  private static Rect keptInside(Rect area, Rect sheet) {
    int x = Math.max(0, Math.min(area.x(), sheet.width() - area.width()));
    int y = Math.max(0, Math.min(area.y(), sheet.height() - area.height()));
    return new Rect(x, y, area.width(), area.height());
  }

  private Viewport.Drag drawing(Viewport.Pointer start) {
    EditorState before = editor.state();
    Rect corner = placement.get().pixelAt(start);
    return pointer -> {
      if (!pointer.event().isStillSincePress()) {
        Rect area = corner.union(placement.get().pixelAt(pointer));
        editor.apply(
            Messages.of("edit.drawRectangle"),
            state -> LooseCommands.draw(before, area, Messages.of("card.firstName")));
        picking.set(List.of(area));
      }
    };
  }

  private Rect sheetBounds() {
    return editor.state().cutSheet().orElseThrow().picture().bounds();
  }
}
