package framewalk.ui.kit;

import javafx.scene.control.Button;

/** A way to mend a problem, offered beside it. */
public record Choice(String label, Runnable effect) {
  Button button() {
    Button button = Controls.button("choice", label, effect);
    button.getStyleClass().add("choice");
    return button;
  }
}
