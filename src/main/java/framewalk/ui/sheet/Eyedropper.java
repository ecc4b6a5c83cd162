package framewalk.ui.sheet;

import framewalk.edit.CleanupEdits;
import framewalk.model.Rect;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Cursor;

/** The mouse while the colour key is being picked: a click makes that colour transparent. */
record Eyedropper(Editor editor, ViewSettings view, Supplier<SheetPlacement> placement)
    implements Viewport.Tool {

  @Override
  public Cursor cursorAt(Viewport.Pointer pointer) {
    return Cursor.CROSSHAIR;
  }

  /** A click on a pixel that is clear on disk clears the key. */
  @Override
  public Optional<Viewport.Drag> pressed(Viewport.Pointer pointer) {
    if (!placement.get().isOnSheet(pointer)) {
      return Optional.empty();
    }
    int color = colorAt(editor.state(), placement.get().pixelAt(pointer));
    view.pickingKey.set(false);
    editor.apply(
        Messages.of("edit.key"),
        now ->
            SheetCommands.withBackground(
                now, sheet -> CleanupEdits.withColor(sheet, color >>> 24 == 0 ? null : color)));
    return Optional.of(moved -> {});
  }

  /** What shows, which may be a layer; or where nothing does, what the key has cleared. */
  private static int colorAt(EditorState state, Rect at) {
    int shown = state.cutSheet().orElseThrow().picture().image().get(at.x(), at.y());
    return shown >>> 24 != 0
        ? shown
        : state
            .shownSheet()
            .flatMap(state.images()::original)
            .map(pixels -> pixels.crop(at).get(0, 0))
            .orElse(0);
  }
}
