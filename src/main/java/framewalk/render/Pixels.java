package framewalk.render;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.Arrays;

/** A picture in memory: rows of {@code 0xAARRGGBB} values from the top, not premultiplied. */
public final class Pixels {
  private final int width;
  private final int height;
  private final int[] argb;

  /** A transparent picture. Refuses one of more than {@link Limits#PIXELS} pixels. */
  public Pixels(int width, int height) {
    this(width, height, new int[checkedArea(width, height)]);
  }

  /** A view of the array, which is not copied. */
  public Pixels(int width, int height, int[] argb) {
    if (argb.length != checkedArea(width, height)) {
      throw new IllegalArgumentException(
          argb.length + " values are not " + width + "×" + height + " pixels");
    }
    this.width = width;
    this.height = height;
    this.argb = argb;
  }

  private static int checkedArea(int width, int height) {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException("negative size: " + width + "×" + height);
    }
    if ((long) width * height > Limits.PIXELS) {
      throw new FramewalkException(
          width + "×" + height + " is over the limit of 268 million pixels; use a smaller picture");
    }
    return width * height;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public Size size() {
    return new Size(width, height);
  }

  public Rect bounds() {
    return new Rect(0, 0, width, height);
  }

  /** The backing array itself, for loops that a call a pixel would slow. */
  public int[] argb() {
    return argb;
  }

  public int get(int x, int y) {
    return argb[y * width + x];
  }

  public void set(int x, int y, int color) {
    argb[y * width + x] = color;
  }

  /** Replaces the pixels of the area, as far as it lies in the picture. */
  public void fill(Rect area, int color) {
    Rect inside = area.intersection(bounds());
    int first = inside.y() * width + inside.x();
    Arrays.fill(argb, first, first + inside.width(), color);
    // Copying a row is several times as fast as filling one, until Java has optimised the loop.
    for (int row = 1; row < inside.height(); row++) {
      System.arraycopy(argb, first, argb, first + row * width, inside.width());
    }
  }

  /** A copy of the area, transparent where it leaves the picture. */
  public Pixels crop(Rect area) {
    Pixels copy = new Pixels(area.width(), area.height());
    Rect inside = area.intersection(bounds());
    for (int y = inside.y(); y < inside.bottom(); y++) {
      int to = (y - area.y()) * area.width() + inside.x() - area.x();
      System.arraycopy(argb, y * width + inside.x(), copy.argb, to, inside.width());
    }
    return copy;
  }
}
