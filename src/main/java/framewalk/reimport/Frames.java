package framewalk.reimport;

import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;

/** Changes to the part of a frame that its source decides. */
final class Frames {
  private Frames() {}

  /** The frame with the other's pixels, and all else its own. */
  static Frame cutLike(Frame frame, Frame other) {
    return frame
        .withSheet(other.sheet())
        .withPage(other.page())
        .withArea(other.area())
        .withTrim(other.trim())
        .withRotation(other.rotation());
  }

  /** Whether the canvas differs, or the part of the sheet that is cut out for it. */
  static boolean differInSize(Frame one, Frame other) {
    return !one.fullSize().equals(other.fullSize())
        || !one.uprightSize().equals(other.uprightSize());
  }

  static Box shifted(Box box, Point shift) {
    return box.withBounds(box.x() + shift.x(), box.y() + shift.y(), box.width(), box.height());
  }

  /** With no pixels, and the size that it had. */
  static Frame blanked(Frame frame) {
    return frame
        .withTrim(Rect.of(frame.fullSize()))
        .withArea(Rect.EMPTY)
        .withPage(0)
        .withRotation(0);
  }
}
