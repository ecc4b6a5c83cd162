package framewalk.ui.preview;

import framewalk.edit.FrameEdits;
import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.session.editor.Editor;
import framewalk.session.preview.FrameSelection;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.ViewSettings;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.theme.Messages;
import javafx.geometry.Point2D;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/**
 * Drags the hotspot over the art, a whole pixel at a time, while the art stays where it is. It is
 * the clip's, or with Shift or frames picked, those frames' own.
 */
final class HotspotDrag implements Viewport.Drag {
  private final Editor editor;
  private final FrameSelection frames;
  private final ViewSettings view;
  private final Viewport viewport;
  private final Viewport.Pointer start;
  private final Camera camera;
  private final Point hotspot;
  private final @Nullable Clip byFrame;
  private final boolean wasFitted;

  HotspotDrag(
      Editor editor,
      FrameSelection frames,
      ViewSettings view,
      Viewport viewport,
      Viewport.Pointer start) {
    this.editor = editor;
    this.frames = frames;
    this.view = view;
    this.viewport = viewport;
    this.start = start;
    camera = viewport.camera();
    Clip clip = editor.state().current().orElseThrow();
    hotspot = Hotspots.shown(clip).rounded();
    byFrame = start.event().isShiftDown() || !frames.picked().isEmpty() ? clip : null;
    wasFitted = viewport.isFitted();
  }

  @Override
  public void moved(Viewport.Pointer pointer) {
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
    Clip before = byFrame;
    if (before == null) {
      editor.editClips(
          Messages.of("edit.hotspot"), clip -> Hotspots.withShown(clip, hotspot.plus(dx, dy)));
    } else {
      frames.edit(
          Messages.of("edit.hotspot"),
          (clip, targets) -> FrameEdits.nudge(before, targets, dx, dy));
    }
  }

  @Override
  public void ended() {
    if (wasFitted) {
      viewport.fit();
    }
  }
}
