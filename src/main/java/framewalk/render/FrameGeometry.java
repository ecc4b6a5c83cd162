package framewalk.render;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;

/** Where frames lie as they are shown, in whole pixels from the sprite's position. */
public final class FrameGeometry {
  private FrameGeometry() {}

  /** The full frame. */
  public static Rect fullBounds(Clip clip, Frame frame) {
    Point hotspot = clip.shownHotspotOf(frame).rounded();
    return Rect.of(frame.fullSize()).moved((int) -hotspot.x(), (int) -hotspot.y());
  }

  /** The pixels that the sheet stores: less than the full frame if it was trimmed. */
  public static Rect storedBounds(Clip clip, Frame frame) {
    return shownBounds(clip, frame, Rect.of(frame.uprightSize()));
  }

  /** A part of the stored pixels, given as they are when turned upright. */
  public static Rect shownBounds(Clip clip, Frame frame, Rect part) {
    Rect full = fullBounds(clip, frame);
    Rect trim = frame.trim();
    Rect inFull = trim == null ? part : part.moved(trim.x(), trim.y());
    return new Rect(
        clip.flip().x() ? full.right() - inFull.right() : full.x() + inFull.x(),
        clip.flip().y() ? full.bottom() - inFull.bottom() : full.y() + inFull.y(),
        part.width(),
        part.height());
  }

  /** The smallest rectangle that holds every full frame of the clip. */
  public static Rect clipBounds(Clip clip) {
    Rect bounds = Rect.EMPTY;
    for (Frame frame : clip.frames()) {
      bounds = bounds.union(fullBounds(clip, frame));
    }
    return bounds;
  }
}
