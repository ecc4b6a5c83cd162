package framewalk.model;

/**
 * The squares that some programs paint where a picture should be transparent.
 *
 * @param color the {@code 0xRRGGBB} of every other square
 * @param size the side of a square, which may be fractional; 0 if the squares are uneven
 * @param x with {@code y}, the top left corner of a square that does not have {@code color}
 */
public record Checkerboard(int color, double size, double x, double y) {
  public Checkerboard {
    color &= 0xffffff;
    Check.atLeast("a square's size", size, size == 0 ? 0 : 1);
    Check.coordinate("x", x);
    Check.coordinate("y", y);
  }

  /** Whether the pixel is in a square of {@link #color}. Only for even squares. */
  public boolean covers(int column, int row) {
    return (((int) Math.floor((column + 0.5 - x) / size) + (int) Math.floor((row + 0.5 - y) / size))
            & 1)
        == 1;
  }

  /** Whether the pixel is beside another square. Only for even squares. */
  boolean isOnEdge(int column, int row) {
    return covers(column - 1, row) != covers(column + 1, row)
        || covers(column, row - 1) != covers(column, row + 1);
  }
}
