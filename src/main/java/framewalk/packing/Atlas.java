package framewalk.packing;

import static java.util.Objects.requireNonNull;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Pictures packed on pages, upright. The same pictures and options give the same atlas.
 *
 * @param spots where each picture went, in the order that they were given
 */
public record Atlas(List<Pixels> pages, List<Spot> spots) {
  /**
   * One picture's place. It is never empty: a clear picture that is trimmed keeps one pixel.
   *
   * @param area its pixels on the page, shared with every picture that keeps the same pixels
   * @param kept the part of the picture that those are
   */
  public record Spot(int page, Rect area, Rect kept) {}

  /** The cell that holds the kept part of one picture, and perhaps of others. */
  private record Share(Cell cell, Rect kept) {}

  /** Each picture must be at least 1×1. */
  public static Atlas pack(List<Pixels> pictures, PackingOptions options) {
    PageRules rules = new PageRules(options);
    Map<Cutout, Cell> cells = new LinkedHashMap<>();
    IdentityHashMap<Pixels, Share> shares = new IdentityHashMap<>();
    for (Pixels picture : pictures) {
      Cancellation.stopIfInterrupted();
      if (!shares.containsKey(picture)) {
        Cutout cutout = options.trim() ? Cutout.trimmed(picture) : Cutout.whole(picture);
        Cell cell =
            cells.computeIfAbsent(
                cutout, first -> rules.cellFor(cells.size(), first.kept().size()));
        shares.put(picture, new Share(cell, cutout.kept()));
      }
    }
    List<PageLayout> layouts = Paging.arrange(cells.values(), rules);
    checkArea(layouts, rules);

    List<Cutout> distinct = List.copyOf(cells.keySet());
    List<Pixels> pages = new ArrayList<>();
    Spot[] places = new Spot[distinct.size()];
    for (PageLayout layout : layouts) {
      Size size = rules.pageFor(layout);
      Pixels page = new Pixels(size.width(), size.height());
      for (PageLayout.Placed placed : layout.cells()) {
        Cancellation.stopIfInterrupted();
        Cutout cutout = distinct.get(placed.cell().id());
        Rect area =
            Rect.of(cutout.kept().size())
                .moved(placed.x() + options.extrude(), placed.y() + options.extrude());
        cutout.copyTo(page, area, options.extrude());
        places[placed.cell().id()] = new Spot(pages.size(), area, cutout.kept());
      }
      pages.add(page);
    }
    List<Spot> spots = new ArrayList<>();
    for (Pixels picture : pictures) {
      Share share = requireNonNull(shares.get(picture));
      Spot place = places[share.cell().id()];
      spots.add(new Spot(place.page(), place.area(), share.kept()));
    }
    return new Atlas(List.copyOf(pages), List.copyOf(spots));
  }

  private static void checkArea(List<PageLayout> layouts, PageRules rules) {
    double area = 0;
    for (PageLayout layout : layouts) {
      Size size = rules.pageFor(layout);
      area += (double) size.width() * size.height();
    }
    if (area > Limits.PIXELS) {
      throw new FramewalkException(
          "the atlas is over the limit of 268 million pixels; trim, use less padding or a smaller"
              + " scale, or export fewer clips");
    }
  }
}
