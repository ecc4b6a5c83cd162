package framewalk.ui.control;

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
}
