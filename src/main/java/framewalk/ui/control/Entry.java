package framewalk.ui.control;

import framewalk.session.preview.Transport;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;

/** A field whose text counts only once it is confirmed. */
public interface Entry {
  /** Sends text that was typed but not yet confirmed. */
  void commit();

  /** The entry that has the focus, if one does. */
  static Optional<Entry> focusedIn(Scene scene) {
    Node focused = scene.getFocusOwner();
    return focused != null && focused.getParent() instanceof Entry entry
        ? Optional.of(entry)
        : Optional.empty();
  }

  /** For a field about one frame, whose value would otherwise change under the user's typing. */
  static void pauseWhileIn(Transport transport, Node field) {
    field
        .focusWithinProperty()
        .addListener(
            (property, before, focused) -> {
              if (focused && transport.isRunning()) {
                transport.showFrame(transport.frame());
              }
            });
  }
}
