package framewalk.formats.write;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.FrameGeometry;
import java.util.List;

/**
 * One full-frame size with the hotspot at its centre, for every frame of some clips. An engine that
 * centres sprites then shows each on its hotspot with no code, and it costs no atlas space.
 */
public record CentredCanvas(int halfWidth, int halfHeight) {
  /** The smallest that holds these clips' stored pixels. */
  public static CentredCanvas around(List<Clip> clips) {
    int halfWidth = 1;
    int halfHeight = 1;
    for (Clip clip : clips) {
      for (Frame frame : clip.frames()) {
        Rect stored = FrameGeometry.storedBounds(clip, frame);
        halfWidth = Math.max(halfWidth, Math.max(-stored.x(), stored.right()));
        halfHeight = Math.max(halfHeight, Math.max(-stored.y(), stored.bottom()));
      }
    }
    return new CentredCanvas(halfWidth, halfHeight);
  }

  public Size size() {
    return new Size(2 * halfWidth, 2 * halfHeight);
  }

  /** Where the frame's stored pixels lie on the canvas. */
  public Rect place(Clip clip, Frame frame) {
    return FrameGeometry.storedBounds(clip, frame).moved(halfWidth, halfHeight);
  }
}
