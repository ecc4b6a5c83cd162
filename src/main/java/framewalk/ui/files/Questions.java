package framewalk.ui.files;

import framewalk.ui.control.Controls;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.theme.Messages;
import java.util.HashMap;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;

/** The few choices that cannot wait, asked in a dialog. */
public final class Questions {
  private Questions() {}

  /** Offers Cancel and these choices, of which Enter takes the first. */
  public static void ask(Window owner, String question, String detail, NoticeAction... choices) {
    Alert alert = new Alert(Alert.AlertType.NONE);
    alert.initOwner(owner);
    alert.setTitle(Messages.of("app.name"));
    alert.setHeaderText(question);
    alert.setContentText(detail);
    Map<ButtonType, Runnable> effects = new HashMap<>();
    for (NoticeAction choice : choices) {
      ButtonType button =
          new ButtonType(
              choice.label(),
              effects.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT);
      effects.put(button, choice.effect());
      alert.getButtonTypes().add(button);
    }
    alert
        .getButtonTypes()
        .add(new ButtonType(Messages.of("card.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
    // Later, so that this dialog has gone before the choice opens another.
    alert.setOnHidden(
        event -> Platform.runLater(effects.getOrDefault(alert.getResult(), () -> {})));
    Controls.show(alert);
  }
}
