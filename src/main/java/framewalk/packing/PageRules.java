package framewalk.packing;

import framewalk.model.FramewalkException;
import framewalk.model.Size;

/** Translates between pictures and pages, which have borders, and cells, which just touch. */
final class PageRules {
  /**
   * Times the cube of log₂ of the aspect ratio: 4:1 counts as 0.5% more area, 16:1 as 4%, 64:1 as
   * 13%.
   */
  private static final double THINNESS_COST = 0.0006;

  private final PackingOptions options;
  private final int longestSide;

  PageRules(PackingOptions options) {
    this.options = options;
    longestSide = options.longestSide();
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
              + options.sideHolding(needed));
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

  Size pageFor(PageLayout layout) {
    return new Size(sideFor(layout.width()), sideFor(layout.height()));
  }

  double cost(PageLayout layout) {
    return cost(layout.width(), layout.height());
  }

  /** The area of the page for cells that reach this far, and a little more if it is thin. */
  double cost(int across, int down) {
    double width = sideFor(across);
    double height = sideFor(down);
    double doublings = Math.abs(StrictMath.log(width / height)) / StrictMath.log(2);
    return width * height * (1 + THINNESS_COST * doublings * doublings * doublings);
  }

  private int sideFor(int reach) {
    return options.sideHolding(reach - options.padding());
  }
}
