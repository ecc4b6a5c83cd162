package framewalk.model;

/** A position in pixels, x to the right and y down. Whole numbers lie on pixel edges. */
public record Point(double x, double y) {
  public static final Point ORIGIN = new Point(0, 0);

  public Point {
    Check.coordinate("x", x);
    Check.coordinate("y", y);
    // Adding 0 turns -0.0, which a record would not find equal to 0.0, into 0.0.
    x += 0.0;
    y += 0.0;
  }

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  /** The nearest whole pixel, halves going right and down. */
  public Point rounded() {
    return new Point(Math.floor(x + 0.5), Math.floor(y + 0.5));
  }
}
