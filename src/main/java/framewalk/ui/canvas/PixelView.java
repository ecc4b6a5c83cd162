package framewalk.ui.canvas;

import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import java.nio.IntBuffer;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Shows pixels exactly, at any display scale. JavaFX's own scaling shifts and blurs them, so our
 * renderer fills a buffer the size of this view in screen pixels, and a Canvas shows that 1:1.
 * However often it is asked to, it paints at most once a pulse.
 */
public final class PixelView extends Region {
  /** What a view shows. Positions are screen pixels from its top left corner. */
  public interface Painter {
    /** Must leave every pixel opaque. */
    void paint(Pixels target);

    default void overlay(Pen pen) {}
  }

  private record Buffer(Pixels pixels, PixelBuffer<IntBuffer> shared, WritableImage image) {
    static Buffer of(int width, int height) {
      Pixels pixels = new Pixels(width, height);
      PixelBuffer<IntBuffer> shared =
          new PixelBuffer<>(
              width, height, IntBuffer.wrap(pixels.argb()), PixelFormat.getIntArgbPreInstance());
      return new Buffer(pixels, shared, new WritableImage(shared));
    }
  }

  private final Painter painter;
  private final Canvas canvas = new Canvas();

  /**
   * A Canvas keeps this many pixels to a unit, whatever screen it is on; a transform undoes that.
   */
  private final double density =
      Math.ceil(
          Screen.getScreens().stream()
              .mapToDouble(screen -> Math.max(screen.getOutputScaleX(), screen.getOutputScaleY()))
              .reduce(1, Math::max));

  private final Scale toUnits = new Scale(1, 1, 0, 0);
  private final Easel easel = new Easel();
  private final ObservableValue<Number> renderScale =
      sceneProperty()
          .flatMap(Scene::windowProperty)
          .flatMap(Window::renderScaleXProperty)
          .orElse(1.0);
  private final ChangeListener<Object> repaint = (property, before, now) -> repaint();

  // Two, in turn: the render thread may still be reading the last while we paint the next.
  private @Nullable Buffer front;
  private @Nullable Buffer back;

  public PixelView(Display display, Painter painter) {
    this.painter = painter;
    easel.setManaged(false);
    canvas.setManaged(false);
    canvas.getTransforms().add(toUnits);
    easel.getChildren().add(canvas);
    getChildren().add(easel);
    Stream.of(widthProperty(), heightProperty(), renderScale)
        .forEach(value -> value.addListener(repaint));
    sceneProperty().addListener((property, before, now) -> dropBuffers());
    localToSceneTransformProperty().addListener((property, before, now) -> alignToScreen());
    display.colors().changes().addListener(new WeakChangeListener<>(repaint));
    display.view().changes().addListener(new WeakChangeListener<>(repaint));
  }

  public void repaint() {
    easel.stale = true;
    easel.requestLayout();
  }

  /** Screen pixels to a layout unit. */
  public double scale() {
    return renderScale.getValue().doubleValue();
  }

  /** In screen pixels. */
  public Size pixelSize() {
    return new Size(
        (int) Math.round(getWidth() * scale()), (int) Math.round(getHeight() * scale()));
  }

  /** A hidden tab then holds no pixels of the screen's size. */
  private void dropBuffers() {
    front = null;
    back = null;
    canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    canvas.setWidth(0);
    repaint();
  }

  /** A Canvas that starts between two screen pixels is blurred. */
  private void alignToScreen() {
    Point2D corner = localToScene(0, 0).multiply(scale());
    canvas.setTranslateX((Math.rint(corner.getX()) - corner.getX()) / scale());
    canvas.setTranslateY((Math.rint(corner.getY()) - corner.getY()) / scale());
  }

  private void paint() {
    Size size = pixelSize();
    if (size.width() == 0 || size.height() == 0) {
      canvas.setWidth(0);
      return;
    }
    Buffer buffer =
        back != null && back.pixels().size().equals(size)
            ? back
            : Buffer.of(size.width(), size.height());
    back = front;
    front = buffer;
    painter.paint(buffer.pixels());
    buffer.shared().updateBuffer(whole -> null);

    canvas.setWidth(Math.ceil(size.width() / density));
    canvas.setHeight(Math.ceil(size.height() / density));
    toUnits.setX(density / scale());
    toUnits.setY(density / scale());
    alignToScreen();
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.save();
    graphics.setImageSmoothing(false);
    graphics.drawImage(buffer.image(), 0, 0, size.width() / density, size.height() / density);
    graphics.scale(1 / density, 1 / density);
    painter.overlay(new Pen(graphics, Rect.of(size), scale()));
    graphics.restore();
  }

  /** Unmanaged, so that asking it for a layout pass, which is when we paint, troubles no parent. */
  private final class Easel extends Pane {
    private boolean stale;

    @Override
    protected void layoutChildren() {
      if (stale) {
        stale = false;
        paint();
      }
    }
  }
}
