package framewalk.model;

/** A width and a height in whole pixels. */
public record Size(int width, int height) {
  public Size {
    Check.atLeast("width", width, 0);
    Check.atLeast("height", height, 0);
  }

  @Override
  public String toString() {
    return width + "×" + height;
  }
}
