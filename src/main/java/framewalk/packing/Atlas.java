package framewalk.packing;

import framewalk.analysis.ArtMask;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import java.util.ArrayList;
import java.util.List;

/**
 * Pictures packed on pages, upright.
 *
 * @param spots where each picture went, in the order that they were given
 */
public record Atlas(List<Pixels> pages, List<Spot> spots) {
  /**
   * One picture's place. It is never empty: a clear picture that is trimmed keeps one pixel.
   *
   * @param area its pixels on the page
   * @param kept the part of the picture that those are
   */
  public record Spot(int page, Rect area, Rect kept) {}

  /** Each picture must be at least 1×1. */
  public static Atlas pack(List<Pixels> pictures, PackingOptions options) {
    List<Spot> spots = new ArrayList<>();
    Rect used = Rect.EMPTY;
    for (Pixels picture : pictures) {
      Rect kept =
          options.trim() ? new ArtMask(picture).artBounds(picture.bounds()) : picture.bounds();
      kept = kept.isEmpty() ? new Rect(0, 0, 1, 1) : kept;
      Rect area =
          Rect.of(kept.size()).moved(used.isEmpty() ? 0 : used.right() + options.padding(), 0);
      spots.add(new Spot(0, area, kept));
      used = used.union(area);
    }
    Pixels page = new Pixels(used.width(), used.height());
    for (int i = 0; i < spots.size(); i++) {
      Spot spot = spots.get(i);
      new Renderer(page)
          .draw(Sprite.of(pictures.get(i), spot.kept()).at(spot.area().x(), spot.area().y()));
    }
    return new Atlas(List.of(page), spots);
  }
}
