package framewalk.render;

import framewalk.model.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's image files into the one picture that its frames are cut from. */
public final class Flattening {
  private Flattening() {}

  /**
   * Draws the layers over the image from its top left corner, with the colour key cleared in each.
   * Changes none of them, and returns the image itself if there is nothing to do.
   *
   * @param colorKey {@code 0xRRGGBB}, or null for none
   */
  public static Pixels flatten(Pixels image, List<Pixels> layers, @Nullable Integer colorKey) {
    return flatten(image, colorKey, layers, colorKey);
  }

  /** The same, where the layers have another key than the image. */
  public static Pixels flatten(
      Pixels image, @Nullable Integer colorKey, List<Pixels> layers, @Nullable Integer layersKey) {
    if (layers.isEmpty() && colorKey == null) {
      return image;
    }
    Pixels flat = new Pixels(image.width(), image.height());
    stack(image, colorKey, flat);
    layers.forEach(layer -> stack(layer, layersKey, flat));
    return flat;
  }

  private static void stack(Pixels layer, @Nullable Integer colorKey, Pixels flat) {
    int key = colorKey == null ? -1 : colorKey & 0xffffff;
    Rect shared = layer.bounds().intersection(flat.bounds());
    for (int y = 0; y < shared.height(); y++) {
      for (int x = 0; x < shared.width(); x++) {
        int color = layer.get(x, y);
        if ((color & 0xffffff) != key) {
          flat.set(x, y, Argb.over(color, flat.get(x, y)));
        }
      }
    }
  }
}
