package framewalk.ui.shell;

import framewalk.session.handover.Inbox.Delivery;
import framewalk.ui.control.Modals;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.Stage;

/** Opens files that come from outside the window: from a second start, or from macOS's Finder. */
final class IncomingFiles {
  private final Stage stage;
  private final EditorWindow window;

  IncomingFiles(Stage stage, EditorWindow window) {
    this.stage = stage;
    this.window = window;
  }

  void open(List<Path> files) {
    receive(new Delivery(files, () -> {}));
  }

  /** Raises the window, and opens the files as soon as that disturbs nothing. */
  void receive(Delivery delivery) {
    stage.setIconified(false);
    stage.toFront();
    Modals.topDialog().orElse(stage).requestFocus();
    openWhenSettled(delivery);
  }

  /**
   * A dialog is about the tab under it, so the files wait until it has closed. Its answer may save
   * one tab after another and then quit, so they also wait until no more is being saved.
   */
  private void openWhenSettled(Delivery delivery) {
    Modals.whenNoneIsOpen(
        () -> {
          long unsavedBefore = unsavedTabs();
          Runnable afterWrites =
              () -> {
                if (Modals.isAnyOpen() || unsavedTabs() != unsavedBefore) {
                  openWhenSettled(delivery);
                } else if (!window.isQuitting()) {
                  window.open(delivery.files());
                  delivery.taken().run();
                }
              };
          window.jobs().write(() -> {}, afterWrites);
        });
  }

  private long unsavedTabs() {
    return window.tabs().all().stream().filter(WindowTab::isDirty).count();
  }
}
