package framewalk.packing;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Size;

/** Translates between pictures and pages, which have borders, and cells, which just touch. */
final class PageRules {
  /** Each doubling of a page's length over its width counts as this much more area. */
  private static final double THINNESS_COST = 0.01;

  private final PackingOptions options;
  private final int longestSide;

  PageRules(PackingOptions options) {
    this.options = options;
    int side = Math.min(options.maxSize(), Limits.COORDINATE);
    longestSide = options.powerOfTwo() ? Integer.highestOneBit(side) : side;
  }

  /** Refuses a picture that no page can hold. */
  Cell cellFor(int id, Size picture) {
    int border = 2 * options.extrude();
    int needed = Math.max(picture.width(), picture.height()) + border;
    if (needed > longestSide) {
      throw new FramewalkException(
          "a frame of "
              + picture
              + (border > 0 ? " and its extrusion do" : " does")
              + " not fit on a page of "
              + new Size(longestSide, longestSide)
              + "; raise the largest page size to at least "
              + rounded(needed));
    }
    border += options.padding();
    return new Cell(id, picture.width() + border, picture.height() + border);
  }

  /** How far cells may reach. The padding of the last ones hangs over the page's edge. */
  int reach() {
    return longestSide + options.padding();
  }

  /** The greatest reach up to this one that uses its page to the edge; 0 if there is none. */
  int reachWithin(int reach) {
    int side = Math.max(0, reach - options.padding());
    return options.powerOfTwo() && side > 0
        ? Integer.highestOneBit(side) + options.padding()
        : reach;
  }

  Size pageFor(Layout layout) {
    return new Size(
        rounded(layout.width() - options.padding()), rounded(layout.height() - options.padding()));
  }

  /** The page's area, and a little more if it is thin. */
  double cost(Layout layout) {
    Size page = pageFor(layout);
    double doublings =
        Math.abs(StrictMath.log((double) page.width() / page.height())) / StrictMath.log(2);
    return (double) page.width() * page.height() * (1 + THINNESS_COST * doublings);
  }

  private int rounded(int side) {
    return options.powerOfTwo() ? Integer.highestOneBit(2 * side - 1) : side;
  }
}
