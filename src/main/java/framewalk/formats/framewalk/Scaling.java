package framewalk.formats.framewalk;

import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;

/** Multiplies every length of a clip, as if its sheets were that many times larger. */
record Scaling(int factor) {
  Clip of(Clip clip) {
    Point velocity = clip.velocity();
    return clip.withHotspot(of(clip.hotspot()))
        .withVelocity(velocity == null ? null : of(velocity))
        .withBoxes(clip.boxes().stream().map(this::of).toList())
        .withEachFrame(this::of);
  }

  private Frame of(Frame frame) {
    Point hotspot = frame.hotspot();
    Rect trim = frame.trim();
    return frame
        .withArea(of(frame.area()))
        .withHotspot(hotspot == null ? null : of(hotspot))
        .withTrim(trim == null ? null : of(trim))
        .withBoxes(frame.boxes().stream().map(this::of).toList())
        .withPoints(
            frame.points().stream()
                .map(point -> point.withPosition(of(point.position())))
                .toList());
  }

  private Box of(Box box) {
    return box.withBounds(
        box.x() * factor, box.y() * factor, box.width() * factor, box.height() * factor);
  }

  private Point of(Point point) {
    return new Point(point.x() * factor, point.y() * factor);
  }

  private Rect of(Rect rect) {
    return new Rect(of(rect.x()), of(rect.y()), of(rect.width()), of(rect.height()));
  }

  /** One too large is left so, for {@link Rect} to refuse. */
  private int of(int length) {
    return (int) ((double) length * factor);
  }
}
