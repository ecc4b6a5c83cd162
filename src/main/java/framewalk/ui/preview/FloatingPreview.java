package framewalk.ui.preview;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.ui.action.KeyDispatcher;
import framewalk.ui.action.MenuSection;
import framewalk.ui.canvas.Backdrop;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.PixelView;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.jspecify.annotations.Nullable;

/** The clip in a small window of its own, which stays on top of a paint program. */
final class FloatingPreview {
  private static final double SIDE = 220;

  private final Workbench bench;
  private @Nullable Stage stage;
  private Rect extent = Rect.EMPTY;

  FloatingPreview(Workbench bench) {
    this.bench = bench;
    bench.actions().addSwitch(MenuSection.PANES, "floating", bench.view().floating).keys("F7");
    bench
        .view()
        .floating
        .addListener(
            (property, before, wanted) -> {
              if (wanted) {
                stage = stage == null ? create() : stage;
                show(stage);
              } else if (stage != null) {
                stage.hide();
              }
            });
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
    PixelView view = new PixelView(bench, this::paint);
    view.setId("floating-preview");
    bench.observe(
        state -> {
          extent = bench.clipArt();
          view.repaint();
        });
    bench.transport().addListener(view::repaint);
    Stage created = new Stage(StageStyle.UTILITY);
    created.setScene(new Scene(new StackPane(view), SIDE, SIDE));
    created.setTitle(Messages.of("floating.title"));
    created.setAlwaysOnTop(true);
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    created.setX(screen.getMaxX() - SIDE - 40);
    created.setY(screen.getMinY() + 60);
    created.setOnHidden(
        event -> {
          bench.view().floating.set(false);
          bench.actions().refresh();
        });
    KeyDispatcher.install(created.getScene(), bench.actions(), bench.spaceBar());
    return created;
  }

  private void paint(Pixels target) {
    Camera camera = Camera.fitting(extent, target.size(), 8);
    Backdrop.paint(bench, target, List.of(), 1);
    bench
        .shownSprite()
        .map(camera::place)
        .ifPresent(new Renderer(target, bench.view().samplingAt(camera.zoom()))::draw);
  }
}
