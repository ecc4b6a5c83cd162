package framewalk.slicing.grid.art;

import framewalk.analysis.Colors;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.OptionalInt;

/**
 * Tells art from what is behind it.
 *
 * @param color the opaque colour key, or 0 if there is none
 * @param noise how far a pixel can stray from the key, or from transparent, and still be nothing
 */
record Background(int color, int noise) {
  static final int MOST_NOISE = 24;

  /** More shades than this close to the key are a lossy format's doing, not an artist's. */
  private static final int MOST_SHADES = 24;

  static Background of(Pixels pixels, OptionalInt colorKey) {
    int[] sample = ColorKeys.sample(pixels);
    if (colorKey.isEmpty()) {
      int densest = Arrays.stream(sample).map(pixel -> pixel >>> 24).max().orElse(0);
      return new Background(0, Math.min(MOST_NOISE, densest / 8));
    }
    int key = 0xFF000000 | colorKey.getAsInt();
    long shades =
        Arrays.stream(sample).filter(c -> Colors.distance(c, key) <= MOST_NOISE).distinct().count();
    return new Background(key, shades > MOST_SHADES ? MOST_NOISE : 0);
  }

  /** Whether the pixel shows at all, however faintly. */
  boolean shows(int pixel) {
    return color == 0 ? pixel >>> 24 != 0 : isSolid(pixel);
  }

  /** Whether the pixel is clearly art: not background, haze or compression noise. */
  boolean isSolid(int pixel) {
    if (color == 0) {
      return pixel >>> 24 > noise;
    }
    return pixel != color && (noise == 0 || Colors.distance(pixel, color) > noise);
  }
}
