package framewalk.formats.hge;

import framewalk.model.Rect;
import java.util.stream.DoubleStream;

/** A block's {@code rect}, from which HGE works out the others. It may be fractional. */
record FirstCell(double x, double y, double width, double height) {
  static FirstCell of(Block block) {
    return new FirstCell(
        block.number("rect", 0),
        block.number("rect", 1),
        block.number("rect", 2),
        block.number("rect", 3));
  }

  boolean hasPixels() {
    return width >= 1 && height >= 1;
  }

  boolean isWhole() {
    return DoubleStream.of(x, y, width, height).allMatch(value -> value == Math.rint(value));
  }

  /** Cell {@code n} if the row never ends. */
  Rect inRow(int n) {
    return at(x + n * width, y);
  }

  /**
   * Cell {@code n} on a texture at least one cell wide. Later rows start at 0, not under the first.
   */
  Rect wrapped(int n, int textureWidth) {
    if (x + (n + 1) * width <= textureWidth) {
      return inRow(n);
    }
    int columns = textureWidth / (int) width;
    long later = n - (long) (textureWidth - x) / (int) width;
    long row = 1 + later / columns;
    return at(later % columns * width, y + row * height);
  }

  private Rect at(double left, double top) {
    return new Rect(whole(left), whole(top), whole(width), whole(height));
  }

  /** A value that is too large stays too large, so that {@link Rect} refuses it. */
  private static int whole(double value) {
    return (int) Math.floor(value + 0.5);
  }
}
