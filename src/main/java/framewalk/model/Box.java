package framewalk.model;

/** A named rectangle on a frame, such as a hit box, in the full frame, upright and unflipped. */
public record Box(String name, double x, double y, double width, double height, Extras extras) {
  public Box {
    Check.notBlank("a box's name", name);
    Check.coordinate("x", x);
    Check.coordinate("y", y);
    Check.atLeast("width", width, 0);
    Check.atLeast("height", height, 0);
    x += 0.0;
    y += 0.0;
    width += 0.0;
    height += 0.0;
  }

  public Box(String name, double x, double y, double width, double height) {
    this(name, x, y, width, height, Extras.NONE);
  }

  public Box withBounds(double x, double y, double width, double height) {
    return new Box(name, x, y, width, height, extras);
  }
}
