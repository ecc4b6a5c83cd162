package framewalk.image.gif;

import org.jspecify.annotations.Nullable;

/** Makes every colour opaque or clear, which is all that a GIF can show. */
record HardColors(@Nullable Integer matte) {
  private static final int OPAQUE = 0xFF000000;

  /**
   * 0 for clear. A soft colour is blended with the matte, or with none goes to whichever is nearer.
   */
  int of(int color) {
    int alpha = color >>> 24;
    if (matte == null || alpha == 0 || alpha == 255) {
      return alpha < 128 ? 0 : OPAQUE | color;
    }
    int blend = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((color >> shift) & 0xFF) * alpha + ((matte >> shift) & 0xFF) * (255 - alpha);
      blend |= ((sum + 127) / 255) << shift;
    }
    return blend;
  }
}
