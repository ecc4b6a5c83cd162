package framewalk.model;

/** Where something attaches to a frame, in the full frame, upright and unflipped. */
public record NamedPoint(String name, Point position, Extras extras) {
  public NamedPoint {
    Check.notBlank("a point's name", name);
  }

  public NamedPoint(String name, Point position) {
    this(name, position, Extras.NONE);
  }

  public NamedPoint withPosition(Point position) {
    return new NamedPoint(name, position, extras);
  }
}
