package framewalk.ui.preview;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.session.editor.Editor;
import framewalk.session.preview.Transport;
import framewalk.ui.canvas.Backdrop;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Display;
import framewalk.ui.canvas.PixelView;
import java.util.List;
import javafx.scene.Node;

/** One document's clip, as the {@link FloatingPreview} shows it. */
public final class FloatingView {
  private final Transport transport;
  private final Display display;
  private final PixelView view;
  private Rect extent = Rect.EMPTY;

  public FloatingView(Editor editor, Transport transport, Display display) {
    this.transport = transport;
    this.display = display;
    view = new PixelView(display, this::paint);
    view.setId("floating-preview");
    editor.observe(
        state -> {
          extent = state.clipArt();
          view.repaint();
        });
    transport.addListener(view::repaint);
  }

  public Node node() {
    return view;
  }

  private void paint(Pixels target) {
    Camera camera = Camera.fitting(extent, target.size(), 8);
    Backdrop.paint(display, target, List.of(), 1);
    transport
        .shownSprite()
        .map(camera::place)
        .ifPresent(new Renderer(target, display.view().samplingAt(camera.zoom()))::draw);
  }
}
