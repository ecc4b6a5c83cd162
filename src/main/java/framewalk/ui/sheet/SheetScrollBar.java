package framewalk.ui.sheet;

import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Viewport;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.StackPane;

/** Appears when the sheet is taller than its view, so that nobody has to know how to pan. */
final class SheetScrollBar {
  private static final double PADDING = 10;

  private SheetScrollBar() {}

  static Node of(SheetView view) {
    Viewport viewport = view.viewport();
    ScrollBar bar = new ScrollBar();
    bar.setOrientation(Orientation.VERTICAL);
    StackPane.setAlignment(bar, Pos.CENTER_RIGHT);
    viewport.addListener(
        () -> {
          Camera camera = viewport.camera();
          double room = viewport.pixelSize().height();
          double content = view.extent().height() * camera.zoom() + viewport.gaps().total();
          double overflow = content - room + PADDING;
          bar.setVisible(content > room);
          // Widened first, so that the bar never moves the camera by clamping its own value.
          bar.setMin(Math.min(-PADDING, Math.min(bar.getValue(), -camera.y())));
          bar.setMax(Math.max(overflow, Math.max(bar.getValue(), -camera.y())));
          bar.setValue(-camera.y());
          bar.setVisibleAmount((bar.getMax() - bar.getMin()) * room / Math.max(room, content));
          bar.setBlockIncrement(room * 0.8);
          bar.setUnitIncrement(room / 8);
        });
    bar.valueProperty()
        .addListener(
            (property, before, value) -> {
              Camera camera = viewport.camera();
              if (-value.intValue() != camera.y()) {
                viewport.setCamera(new Camera(camera.zoom(), camera.x(), -value.intValue()));
              }
            });
    return bar;
  }
}
