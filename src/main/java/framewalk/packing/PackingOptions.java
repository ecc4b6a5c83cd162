package framewalk.packing;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;

/**
 * How to build an atlas.
 *
 * @param trim whether clear borders are left out
 * @param padding clear pixels between neighbours
 * @param extrude how many times each picture's edge pixels are repeated outwards
 * @param maxSize the longest side that a page may have
 */
public record PackingOptions(
    boolean trim, int padding, int extrude, int maxSize, boolean powerOfTwo) {
  public static final PackingOptions DEFAULT = new PackingOptions(false, 2, 0, 4096, false);

  private static final int WIDEST_BORDER = 1024;

  public PackingOptions {
    if (padding < 0 || extrude < 0 || padding > WIDEST_BORDER || extrude > WIDEST_BORDER) {
      throw new FramewalkException("padding and extrusion must be from 0 to " + WIDEST_BORDER);
    }
    if (maxSize < 1) {
      throw new FramewalkException("the largest page size must be at least 1");
    }
  }

  public PackingOptions withTrim(boolean trim) {
    return new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo);
  }

  public PackingOptions withPadding(int padding) {
    return new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo);
  }

  public PackingOptions withExtrude(int extrude) {
    return new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo);
  }

  public PackingOptions withMaxSize(int maxSize) {
    return new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo);
  }

  public PackingOptions withPowerOfTwo(boolean powerOfTwo) {
    return new PackingOptions(trim, padding, extrude, maxSize, powerOfTwo);
  }

  /** The longest side that a page can really have. */
  public int longestSide() {
    int side = Math.min(maxSize, Limits.COORDINATE);
    return powerOfTwo ? Integer.highestOneBit(side) : side;
  }

  /** The shortest side of a page that holds this many pixels across. */
  public int sideHolding(int length) {
    return powerOfTwo ? Integer.highestOneBit(2 * length - 1) : length;
  }
}
