package framewalk.ui;

import framewalk.ui.kit.Actions;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** Lists every key, from the declared actions, and what the mouse does. */
final class KeysDialog {
  private static final int COLUMNS = 3;
  private static final List<String> GESTURES =
      List.of("zoom", "pan", "pick", "range", "toggle", "run", "scrub");

  private KeysDialog() {}

  static void show(Actions actions, Window owner) {
    Map<String, String> lines = new LinkedHashMap<>();
    actions.inOrder().stream()
        .filter(action -> !action.keyNames().isEmpty())
        .forEach(
            action ->
                lines.put(
                    action.name(),
                    action.keyNames().stream().limit(2).collect(Collectors.joining("  or  "))));
    GESTURES.forEach(
        gesture -> lines.put(Words.of("mouse." + gesture), Words.of("mouse." + gesture + ".how")));
    GridPane table = new GridPane();
    table.getStyleClass().add("keys");
    int rows = (lines.size() + COLUMNS - 1) / COLUMNS;
    int index = 0;
    for (Map.Entry<String, String> line : lines.entrySet()) {
      table.add(Controls.label(line.getKey()), index / rows * 2, index % rows);
      table.add(Controls.label(line.getValue(), "key"), index / rows * 2 + 1, index % rows);
      index++;
    }
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle(Words.of("action.keys"));
    dialog.getDialogPane().setContent(table);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    dialog.show();
    Platform.runLater(dialog.getDialogPane().getScene().getWindow()::sizeToScene);
  }
}
