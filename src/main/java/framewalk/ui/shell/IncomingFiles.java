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

  /** A dialog is about the tab under it, so the files wait until it has closed. */
  void receive(Delivery delivery) {
    stage.setIconified(false);
    stage.toFront();
    Modals.topDialog().orElse(stage).requestFocus();
    Modals.whenNoneIsOpen(
        () -> {
          if (stage.isShowing()) {
            window.open(delivery.files());
            delivery.taken().run();
          }
        });
  }
}
