package framewalk.ui.shell;

import framewalk.session.editor.Editor;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.files.OpenFlow;
import framewalk.ui.files.SaveFlow;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.kordamp.ikonli.material2.Material2AL;

/** The actions that belong to no one pane. */
final class WindowActions {
  final Action open;
  final Action openFolder;
  final Action openSample;

  private final Workbench bench;

  WindowActions(Workbench bench, OpenFlow files, SaveFlow saving, Runnable quit) {
    this.bench = bench;
    Actions actions = bench.actions();
    Editor editor = bench.editor();
    open =
        actions
            .add(MenuSection.OPEN, "open", files::chooseAndOpen)
            .keys("Shortcut+O")
            .icon(Material2AL.IMAGE);
    openFolder =
        actions
            .add(MenuSection.OPEN, "open-folder", files::chooseAndOpenFolder)
            .keys("Shortcut+Shift+O")
            .icon(Material2AL.FOLDER_OPEN);
    openSample =
        actions
            .add(MenuSection.OPEN, "open-sample", files::openSample)
            .icon(Material2AL.DIRECTIONS_WALK);
    onDocument(MenuSection.SAVE, "save", () -> saving.save(() -> {})).keys("Shortcut+S");
    onDocument(MenuSection.SAVE, "save-as", () -> saving.saveAs(() -> {})).keys("Shortcut+Shift+S");
    onDocument(MenuSection.LEAVE, "close", files::close).keys("Shortcut+W");
    actions.add(MenuSection.LEAVE, "quit", quit).keys("Shortcut+Q");
    history("undo", editor::undo, editor::undoLabel).keys("Shortcut+Z");
    history("redo", editor::redo, editor::redoLabel).keys("Shortcut+Shift+Z", "Shortcut+Y");
    actions.addSwitch(MenuSection.THEME, "light-theme", bench.view().lightTheme);
    actions
        .add(
            MenuSection.HELP,
            "keys",
            () -> KeysDialog.show(actions, bench.notices().node().getScene().getWindow()))
        .keys("F1");
  }

  /** The keys zoom whichever view the pointer is over. */
  void declareZoom(Supplier<Viewport> preview, Viewport sheet) {
    Supplier<Viewport> view = () -> sheet.isHover() ? sheet : preview.get();
    onDocument(MenuSection.ZOOM, "zoom-in", () -> view.get().zoom(1))
        .keys(
            "Shortcut+Equals",
            "Ignore Shift+Shortcut+Plus",
            "Shift+Shortcut+Equals",
            "Shortcut+Add");
    onDocument(MenuSection.ZOOM, "zoom-out", () -> view.get().zoom(-1))
        .keys("Shortcut+Minus", "Shortcut+Subtract");
    onDocument(MenuSection.ZOOM, "fit", () -> List.of(preview.get(), sheet).forEach(Viewport::fit))
        .keys("Shortcut+0");
  }

  private Action onDocument(MenuSection section, String id, Runnable effect) {
    return bench.actions().add(section, id, effect).when(() -> bench.state().isOpen());
  }

  private Action history(String id, Runnable effect, Supplier<Optional<String>> step) {
    return bench
        .actions()
        .add(MenuSection.HISTORY, id, effect)
        .when(() -> step.get().isPresent())
        .named(() -> (Messages.of("action." + id) + " " + step.get().orElse("")).strip());
  }
}
