package framewalk.render;

import framewalk.model.Rect;

/** The upright rectangle round a drawn sprite. */
public record BoundingBox(double left, double top, double right, double bottom) {
  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public static BoundingBox of(Rect area) {
    return new BoundingBox(area.x(), area.y(), area.right(), area.bottom());
  }
}
