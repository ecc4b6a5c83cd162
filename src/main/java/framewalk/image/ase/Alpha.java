package framewalk.image.ase;

/** Eight-bit alpha arithmetic on {@code 0xAARRGGBB} colours, rounded as Aseprite rounds it. */
final class Alpha {
  private Alpha() {}

  /** The product, where 255 stands for 1. Either may be negative. */
  static int times(int a, int b) {
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
  }

  /** A colour of this alpha, whatever its own, laid over another. */
  static int over(int below, int color, int alpha) {
    int belowAlpha = below >>> 24;
    if (belowAlpha == 0 || alpha == 255) {
      return alpha == 0 ? 0 : alpha << 24 | (color & 0xffffff);
    }
    int total = alpha + belowAlpha - times(belowAlpha, alpha);
    int result = total << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = below >> shift & 0xff;
      result |= (from + ((color >> shift & 0xff) - from) * alpha / total) << shift;
    }
    return result;
  }

  /** The colour this far, from 0 to 255, between two that have the same alpha. */
  static int between(int one, int other, int amount) {
    int result = one & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = one >> shift & 0xff;
      result |= (from + times((other >> shift & 0xff) - from, amount)) << shift;
    }
    return result;
  }
}
