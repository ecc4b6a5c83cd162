package framewalk.ui.preview;

import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.ui.kit.Camera;
import framewalk.ui.kit.ViewSettings;
import framewalk.ui.kit.Viewport;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import javafx.geometry.Point2D;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Transform;

/** Drags the hotspot over the art, a whole pixel at a time, while the art stays where it is. */
final class HotspotDrag implements Viewport.Drag {
  private final Workbench bench;
  private final Viewport viewport;
  private final Viewport.Pointer start;
  private final Camera camera;
  private final Point hotspot;
  private final boolean wasFitted;

  HotspotDrag(Workbench bench, Viewport viewport, Clip clip, Viewport.Pointer start) {
    this.bench = bench;
    this.viewport = viewport;
    this.start = start;
    camera = viewport.camera();
    hotspot = Hotspots.shown(clip).rounded();
    wasFitted = viewport.isFitted();
  }

  @Override
  public void moved(Viewport.Pointer pointer) {
    ViewSettings view = bench.view();
    Transform artToScreen =
        new Rotate(view.degrees.get())
            .createConcatenation(
                new Scale(camera.zoom() * view.scaleX.get(), camera.zoom() * view.scaleY.get()));
    Point2D turnedBack =
        new Rotate(-view.degrees.get())
            .transform(pointer.screenX() - start.screenX(), pointer.screenY() - start.screenY());
    double dx = Math.rint(turnedBack.getX() / camera.zoom() / view.scaleX.get());
    double dy = Math.rint(turnedBack.getY() / camera.zoom() / view.scaleY.get());
    Point2D onScreen = artToScreen.transform(dx, dy);
    viewport.setCamera(camera.moved(onScreen.getX(), onScreen.getY()));
    bench
        .editor()
        .editClips(
            Words.of("edit.hotspot"), clip -> Hotspots.withShown(clip, hotspot.plus(dx, dy)));
  }

  @Override
  public void ended() {
    if (wasFitted) {
      viewport.fit();
    }
  }
}
