package framewalk.reimport;

import framewalk.model.Frame;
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

  /** With no pixels, and the size that it had. */
  static Frame blanked(Frame frame) {
    return frame
        .withTrim(Rect.of(frame.fullSize()))
        .withArea(Rect.EMPTY)
        .withPage(0)
        .withRotation(0);
  }
}
