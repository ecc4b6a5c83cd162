package framewalk.render;

/** The upright rectangle round a drawn sprite. */
public record BoundingBox(double left, double top, double right, double bottom) {
  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }
}
