package framewalk.model;

/**
 * Which axes a picture is mirrored on.
 *
 * @param x left and right change places
 * @param y top and bottom change places
 * @param hotspot the hotspot is mirrored with the picture, so that the sprite turns on the spot
 */
public record Flip(boolean x, boolean y, boolean hotspot) {
  public static final Flip NONE = new Flip(false, false, true);

  public Flip withX(boolean x) {
    return new Flip(x, y, hotspot);
  }

  public Flip withY(boolean y) {
    return new Flip(x, y, hotspot);
  }

  public Flip withHotspot(boolean hotspot) {
    return new Flip(x, y, hotspot);
  }

  /** Where a point of a picture of this size is after the flip. Doing it twice undoes it. */
  public Point mirror(Point point, double width, double height) {
    return new Point(x ? width - point.x() : point.x(), y ? height - point.y() : point.y());
  }

  /** As {@link #mirror}, but only if the hotspot goes with the picture. */
  public Point mirrorHotspot(Point point, double width, double height) {
    return hotspot ? mirror(point, width, height) : point;
  }
}
