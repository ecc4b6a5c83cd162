package framewalk.packing;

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
