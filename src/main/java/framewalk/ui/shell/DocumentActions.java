package framewalk.ui.shell;

import framewalk.session.editor.Editor;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.files.SaveFlow;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A document's actions that belong to no one pane. */
final class DocumentActions {
  private DocumentActions() {}

  static void declare(Actions actions, Editor editor, SaveFlow saving) {
    actions.add(MenuSection.SAVE, "save", () -> saving.save(() -> {})).keys("Shortcut+S");
    actions
        .add(MenuSection.SAVE, "save-as", () -> saving.saveAs(() -> {}))
        .keys("Shortcut+Shift+S");
    declareHistory(actions, editor::undo, editor::undoLabel, editor::redo, editor::redoLabel);
  }

  static void declareHistory(
      Actions actions,
      Runnable undo,
      Supplier<Optional<String>> undoLabel,
      Runnable redo,
      Supplier<Optional<String>> redoLabel) {
    history(actions, "undo", undo, undoLabel).keys("Shortcut+Z");
    history(actions, "redo", redo, redoLabel).keys("Shortcut+Shift+Z", "Shortcut+Y");
  }

  /** The keys zoom whichever view the pointer is over. */
  static void declareZoom(Actions actions, Supplier<Viewport> preview, Viewport sheet) {
    Supplier<Viewport> view = () -> sheet.isHover() ? sheet : preview.get();
    actions.add(MenuSection.ZOOM, "zoom-in", () -> view.get().zoom(1)).plusKeys();
    actions.add(MenuSection.ZOOM, "zoom-out", () -> view.get().zoom(-1)).minusKeys();
    actions
        .add(MenuSection.ZOOM, "fit", () -> List.of(preview.get(), sheet).forEach(Viewport::fit))
        .keys("Shortcut+0");
  }

  private static Action history(
      Actions actions, String id, Runnable effect, Supplier<Optional<String>> step) {
    return actions
        .add(MenuSection.HISTORY, id, effect)
        .when(() -> step.get().isPresent())
        .named(() -> (Messages.of("action." + id) + " " + step.get().orElse("")).strip());
  }
}
