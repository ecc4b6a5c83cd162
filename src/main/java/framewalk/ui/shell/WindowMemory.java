package framewalk.ui.shell;

import framewalk.storage.Preferences;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window's size and the sizes of its panes, kept from one run to the next. */
final class WindowMemory {
  private static final double LEAST_WIDTH = 1100;
  private static final double LEAST_HEIGHT = 560;

  private final Stage stage;
  private final Preferences preferences;
  private final SplitPane across = new SplitPane();
  private final SplitPane down = new SplitPane();

  WindowMemory(Stage stage, Preferences preferences) {
    this.stage = stage;
    this.preferences = preferences;
  }

  Node arrange(Node clips, Node preview, Node sheet, Node timeline, Node inspector) {
    down.setOrientation(Orientation.VERTICAL);
    down.getItems().addAll(preview, sheet);
    BorderPane middle = new BorderPane(down);
    middle.setBottom(timeline);
    middle.setMinWidth(660);
    across.getItems().addAll(clips, middle, inspector);
    SplitPane.setResizableWithParent(clips, false);
    SplitPane.setResizableWithParent(inspector, false);
    return across;
  }

  void show() {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width =
        Math.min(screen.getWidth(), preferences.number("window.width", 1280, LEAST_WIDTH, 1e5));
    double height =
        Math.min(screen.getHeight(), preferences.number("window.height", 720, LEAST_HEIGHT, 1e5));
    ((Region) stage.getScene().getRoot()).setPrefSize(width, height);
    stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
    stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
    restorePanes(width);
    stage.show();
    // Some window managers open every window at their own size, and heed ours only once it shows.
    Platform.runLater(
        () -> {
          stage.sizeToScene();
          restorePanes(width);
          stage.setMaximized(preferences.get("window.maximized", Boolean::valueOf).orElse(false));
        });
  }

  private void restorePanes(double width) {
    across.setDividerPositions(
        preferences.number("panes.clips", 208, 0, width / 3) / width,
        1 - preferences.number("panes.inspector", 280, 0, width / 3) / width);
    down.setDividerPositions(preferences.number("panes.preview", 0.6, 0.1, 0.95));
  }

  void remember() {
    preferences.put("window.maximized", stage.isMaximized());
    if (!stage.isMaximized()) {
      preferences.put("window.width", stage.getScene().getWidth());
      preferences.put("window.height", stage.getScene().getHeight());
    }
    double[] dividers = across.getDividerPositions();
    preferences.put("panes.clips", dividers[0] * across.getWidth());
    preferences.put("panes.inspector", (1 - dividers[1]) * across.getWidth());
    preferences.put("panes.preview", down.getDividerPositions()[0]);
  }
}
