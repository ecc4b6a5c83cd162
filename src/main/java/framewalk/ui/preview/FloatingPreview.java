package framewalk.ui.preview;

import framewalk.ui.action.Actions;
import framewalk.ui.action.KeyDispatcher;
import framewalk.ui.canvas.SpaceBar;
import framewalk.ui.theme.Messages;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.jspecify.annotations.Nullable;

/** The clip in a small window of its own, which stays on top of a paint program. */
public final class FloatingPreview {
  private static final double SIDE = 220;

  private final Supplier<Actions> actions;
  private final SpaceBar spaceBar;
  private final BooleanProperty shown = new SimpleBooleanProperty();
  private final StackPane holder = new StackPane();
  private Optional<Supplier<Node>> content = Optional.empty();
  private @Nullable Stage stage;

  public FloatingPreview(Supplier<Actions> actions, SpaceBar spaceBar) {
    this.actions = actions;
    this.spaceBar = spaceBar;
    shown.addListener(
        (property, before, wanted) -> {
          fill();
          if (wanted) {
            stage = stage == null ? create() : stage;
            show(stage);
          } else if (stage != null) {
            stage.hide();
          }
        });
  }

  public BooleanProperty shown() {
    return shown;
  }

  /** Takes the view of the tab that shows. With none, it closes. */
  public void follow(Optional<Supplier<Node>> view) {
    content = view;
    shown.set(shown.get() && view.isPresent());
    fill();
  }

  private void fill() {
    holder
        .getChildren()
        .setAll(content.filter(view -> shown.get()).map(Supplier::get).stream().toList());
  }

  private static void show(Stage stage) {
    double width = stage.getScene().getWidth();
    double height = stage.getScene().getHeight();
    double x = stage.getX();
    double y = stage.getY();
    stage.show();
    // Some window managers heed a size and a place only once the window shows.
    Platform.runLater(
        () -> {
          stage.setX(x);
          stage.setY(y);
          stage.setWidth(width + stage.getWidth() - stage.getScene().getWidth());
          stage.setHeight(height + stage.getHeight() - stage.getScene().getHeight());
        });
  }

  /** With no owner, so that it stays when the editor is minimised. */
  private Stage create() {
    Stage created = new Stage(StageStyle.UTILITY);
    created.setScene(new Scene(holder, SIDE, SIDE));
    created.setTitle(Messages.of("floating.title"));
    created.setAlwaysOnTop(true);
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    created.setX(screen.getMaxX() - SIDE - 40);
    created.setY(screen.getMinY() + 60);
    created.setOnHidden(
        event -> {
          shown.set(false);
          actions.get().refresh();
        });
    KeyDispatcher.install(created.getScene(), actions, spaceBar);
    return created;
  }
}
