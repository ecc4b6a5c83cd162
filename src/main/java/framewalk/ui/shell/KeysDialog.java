package framewalk.ui.shell;

import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Lists every key, from the declared actions, and what the mouse does. */
final class KeysDialog {
  private static final int COLUMNS = 3;
  private static final double HEIGHT = 520;
  private static final List<String> GESTURES =
      List.of("zoom", "pan", "pick", "range", "toggle", "seam", "run", "scrub");
  private static final List<String> PACK_GESTURES =
      List.of("openCard", "clips", "card", "cards", "folder");

  private KeysDialog() {}

  static void show(Actions actions, boolean forPack, Window owner) {
    Map<String, List<Node>> groups = new LinkedHashMap<>();
    for (Action action : actions.inOrder()) {
      if (!action.keyNames().isEmpty()) {
        groups
            .computeIfAbsent(action.section().menuTitle(), title -> new ArrayList<>())
            .add(
                line(
                    action.name(),
                    action.keyNames().stream().limit(2).collect(Collectors.joining("  or  "))));
      }
    }
    groups.put(
        Messages.of("mouse.title"),
        (forPack ? PACK_GESTURES : GESTURES)
            .stream()
                .map(id -> line(Messages.of("mouse." + id), Messages.of("mouse." + id + ".how")))
                .toList());
    List<VBox> columns = Stream.generate(VBox::new).limit(COLUMNS).toList();
    groups.forEach(
        (title, lines) -> {
          VBox shortest =
              columns.stream()
                  .min(Comparator.comparingInt(column -> column.getChildren().size()))
                  .orElseThrow();
          shortest
              .getChildren()
              .add(Controls.label(title.replace("_", "").toUpperCase(Locale.ROOT), "pane-title"));
          shortest.getChildren().addAll(lines);
        });
    ScrollPane page = new ScrollPane(Controls.row("keys", columns.toArray(Node[]::new)));
    page.setPrefHeight(HEIGHT);
    page.setMinHeight(HEIGHT);
    page.setFitToWidth(true);
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle(Messages.of("action.keys"));

    dialog.getDialogPane().getStyleClass().add("wide");
    dialog.getDialogPane().setContent(page);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    Controls.show(dialog);
  }

  private static Node line(String what, String keys) {
    return Controls.row(
        "inline", Controls.label(what), Controls.spring(), Controls.whole(keys, "key"));
  }
}
