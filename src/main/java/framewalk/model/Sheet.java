package framewalk.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An image that frames are cut from.
 *
 * @param image its path from the clip file's folder, with {@code /}
 * @param layers drawn over the image, in order
 * @param colorKey the {@code 0xRRGGBB} that stands for transparency, if any
 * @param grid the editor's cells; frames need not lie on them
 */
public record Sheet(
    String image,
    List<Layer> layers,
    @Nullable Integer colorKey,
    @Nullable Grid grid,
    Extras extras) {
  public Sheet {
    Check.notBlank("a sheet's image", image);
    layers = List.copyOf(layers);
    if (colorKey != null) {
      colorKey = colorKey & 0xffffff;
    }
  }

  public static Sheet of(String image) {
    return new Sheet(image, List.of(), null, null, Extras.NONE);
  }

  public Sheet withImage(String image) {
    return new Sheet(image, layers, colorKey, grid, extras);
  }

  public Sheet withLayers(List<Layer> layers) {
    return new Sheet(image, layers, colorKey, grid, extras);
  }

  public Sheet withColorKey(@Nullable Integer colorKey) {
    return new Sheet(image, layers, colorKey, grid, extras);
  }

  public Sheet withGrid(@Nullable Grid grid) {
    return new Sheet(image, layers, colorKey, grid, extras);
  }
}
