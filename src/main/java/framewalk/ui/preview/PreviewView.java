package framewalk.ui.preview;

import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.render.Quad;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.session.EditorState;
import framewalk.ui.kit.Backdrop;
import framewalk.ui.kit.Camera;
import framewalk.ui.kit.Ink;
import framewalk.ui.kit.Palette;
import framewalk.ui.kit.Pen;
import framewalk.ui.kit.PixelView;
import framewalk.ui.kit.ViewSettings;
import framewalk.ui.kit.Viewport;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** Draws the frame that is playing, on its hotspot, and lets the hotspot be dragged. */
final class PreviewView implements PixelView.Painter, Viewport.Tool {
  private static final double PADDING = 18;
  private static final double GRAB_RADIUS = 12;
  private static final double RING_RADIUS = 5;

  private final Workbench bench;
  private final Viewport viewport;
  private @Nullable Clip clip;
  private Rect fitted = Rect.EMPTY;
  private EditorState.@Nullable Origin origin;

  PreviewView(Workbench bench) {
    this.bench = bench;
    viewport = new Viewport(bench, this, this::fitting, () -> this);
    viewport.setId("preview");
    viewport.setAccessibleText(Words.of("preview.accessible"));
    bench.observe(this::show);
    bench.transport().addListener(viewport::changed);
  }

  Viewport viewport() {
    return viewport;
  }

  private void show(EditorState state) {
    clip = state.current().orElse(null);
    fitted = clip == null ? Rect.EMPTY : extentOf(clip);
    if (state.origin() != origin) {
      origin = state.origin();
      viewport.fit();
    }
    viewport.changed();
  }

  /** Centred on the unflipped frames, so that a flip is seen to turn the sprite on its hotspot. */
  private static Rect extentOf(Clip clip) {
    Rect plain = FrameGeometry.clipBounds(clip.withFlip(Flip.NONE));
    Rect shown = clip.flip().x() || clip.flip().y() ? FrameGeometry.clipBounds(clip) : plain;
    int top = Math.min(0, Math.min(plain.y(), shown.y()));
    int bottom = Math.max(0, Math.max(plain.bottom(), shown.bottom()));
    int spare =
        Math.max(
            0,
            Math.max(
                plain.x() - Math.min(0, shown.x()), Math.max(0, shown.right()) - plain.right()));
    int most = Limits.COORDINATE / 4;
    return plain.width() > most || spare > most || bottom - top > most
        ? plain
        : new Rect(plain.x() - spare, top, plain.width() + 2 * spare, bottom - top);
  }

  private Camera fitting(Size view) {
    return fitted.isEmpty()
        ? Camera.centring(fitted, view, 1)
        : Camera.fitting(fitted, view, PADDING * viewport.scale());
  }

  @Override
  public void paint(Pixels target) {
    Camera camera = viewport.camera();
    Optional<Frame> frame = bench.transport().shownFrame();
    if (clip == null || frame.isEmpty()) {
      Backdrop.paint(bench, target, List.of(), 1);
      return;
    }
    Backdrop.paint(
        bench,
        target,
        List.of(camera.toScreen(FrameGeometry.fullBounds(clip, frame.get()))),
        camera.zoom());
    if (showsHotspot()) {
      paintAxes(target, camera);
    }
    placed(camera).ifPresent(new Renderer(target, bench.view().samplingAt(camera.zoom()))::draw);
  }

  /** Behind the art, where they line it up without running across its face. */
  private void paintAxes(Pixels target, Camera camera) {
    Pixels ink = new Pixels(1, 1, new int[] {bench.palette().argb(Ink.GUIDE)});
    Sprite line = Sprite.of(ink, ink.bounds());
    Renderer renderer = new Renderer(target);
    renderer.draw(line.stretched(0, camera.y(), target.width(), camera.y() + 1));
    renderer.draw(line.stretched(camera.x(), 0, camera.x() + 1, target.height()));
  }

  private Optional<Quad> placed(Camera camera) {
    ViewSettings view = bench.view();
    Clip playing = clip;
    return bench
        .transport()
        .shownFrame()
        .flatMap(
            frame ->
                playing == null
                    ? Optional.empty()
                    : bench.state().pictures().sprite(playing, frame))
        .map(
            sprite ->
                sprite.at(
                    camera.x(),
                    camera.y(),
                    Math.toRadians(view.degrees.get()),
                    camera.zoom() * view.scaleX.get(),
                    camera.zoom() * view.scaleY.get()));
  }

  @Override
  public void overlay(Pen pen) {
    Camera camera = viewport.camera();
    Palette palette = bench.palette();
    if (bench.view().boundingBox.get()) {
      placed(camera)
          .map(Quad::boundingBox)
          .ifPresent(
              box ->
                  pen.outline(
                      new Camera(1, 0, 0)
                          .toScreen(box.left(), box.top(), box.right(), box.bottom()),
                      palette.color(Ink.ACCENT)));
    }
    if (showsHotspot()) {
      pen.ring(
          camera.x() + 0.5,
          camera.y() + 0.5,
          RING_RADIUS,
          palette.color(Ink.HOTSPOT),
          palette.color(Ink.OUTLINE));
    }
  }

  private boolean showsHotspot() {
    return bench.view().hotspot.get() && bench.transport().shownFrame().isPresent();
  }

  private boolean isOnHotspot(Viewport.Pointer pointer) {
    Camera camera = viewport.camera();
    return showsHotspot()
        && Math.hypot(pointer.screenX() - camera.x(), pointer.screenY() - camera.y())
            <= GRAB_RADIUS * viewport.scale();
  }

  @Override
  public Cursor cursorAt(Viewport.Pointer pointer) {
    return isOnHotspot(pointer) ? Cursor.MOVE : Cursor.DEFAULT;
  }

  @Override
  public Optional<Viewport.Drag> pressed(Viewport.Pointer pointer) {
    return clip != null && isOnHotspot(pointer)
        ? Optional.of(new HotspotDrag(bench, viewport, clip, pointer))
        : Optional.empty();
  }
}
