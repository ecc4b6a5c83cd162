package framewalk.image.codec;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Size;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;

/** Collects the pages of an animated image, and holds them to the limits. */
public final class PageList {
  /** Every page is composed whole, which takes time even if it is empty. */
  private static final long MOST_COMPOSED = 8L * Limits.PIXELS;

  private final int count;
  private final List<CompactPixels> pages = new ArrayList<>();
  private long kept;

  /** For an animation of this many pages. */
  public PageList(int count) {
    this.count = count;
  }

  /** A small file can hold many small frames on a huge canvas, and each page is a whole canvas. */
  public static void checkTotal(int count, Size size) {
    long page = (long) size.width() * size.height();
    if (page * count > MOST_COMPOSED) {
      throw overLimit(count, size, "2 billion pixels");
    }
    if (page * count > Limits.PIXELS && !CompactPixels.suits(page)) {
      throw overLimit(count, size, "268 million pixels");
    }
  }

  /** Keeps the page, which must not change afterwards. */
  public void add(Pixels page) {
    CompactPixels compact = CompactPixels.of(page);
    kept += (compact.showsOnlyCore() ? compact.corePixels() : page).argb().length;
    if (kept > Limits.PIXELS) {
      throw overLimit(count, page.size(), "268 million pixels, even without their clear borders");
    }
    pages.add(compact);
  }

  public List<CompactPixels> toList() {
    return List.copyOf(pages);
  }

  private static FramewalkException overLimit(int count, Size size, String limit) {
    return new FramewalkException(
        (count == 1 ? size + " is" : count + " frames of " + size + " are")
            + " over the limit of "
            + limit
            + "; use a smaller or shorter animation");
  }
}
