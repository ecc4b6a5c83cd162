package framewalk.ui.control;

import javafx.scene.control.Button;

/** A way to mend a problem, offered beside it. */
public record NoticeAction(String label, Runnable effect) {
  Button button() {
    Button button = Controls.button("choice", label, effect);
    button.getStyleClass().add("choice");
    return button;
  }
}
