package framewalk.image.still;

import framewalk.image.codec.Decoding;
import java.util.Arrays;

/** Photoshop stores a merged picture's colours blended onto white. This takes the white out. */
final class WhiteMatte {
  /** How far a writer's rounding may take a sample below what a blend can give. */
  private static final int ROUNDING = 2;

  private WhiteMatte() {}

  /** Leaves the picture alone if its colours show that the writer did not blend them. */
  static void remove(int[] argb) {
    if (Arrays.stream(argb).allMatch(WhiteMatte::couldBeBlended)) {
      Arrays.setAll(argb, i -> unblend(argb[i]));
    }
  }

  private static boolean couldBeBlended(int color) {
    int alpha = color >>> 24;
    int darkest = Math.min((color >> 16) & 0xFF, Math.min((color >> 8) & 0xFF, color & 0xFF));
    return alpha == 0 || darkest >= 255 - alpha - ROUNDING;
  }

  private static int unblend(int color) {
    int alpha = color >>> 24;
    if (alpha == 0 || alpha == 255) {
      return color;
    }
    return Decoding.argb(
        alpha,
        unblend((color >> 16) & 0xFF, alpha),
        unblend((color >> 8) & 0xFF, alpha),
        unblend(color & 0xFF, alpha));
  }

  private static int unblend(int sample, int alpha) {
    int share = Math.max(0, sample - (255 - alpha));
    return (share * 255 + alpha / 2) / alpha;
  }
}
