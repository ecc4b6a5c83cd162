package framewalk.analysis;

import java.util.Arrays;

/** Comparisons of {@code 0xAARRGGBB} values. */
public final class Colors {
  private Colors() {}

  /** A colour and how often it occurs. */
  public record Count(int color, int times) {}

  /** The largest difference in any channel, alpha included. */
  public static int distance(int a, int b) {
    int alpha = Math.abs((a >>> 24) - (b >>> 24));
    int red = Math.abs((a >> 16 & 255) - (b >> 16 & 255));
    int green = Math.abs((a >> 8 & 255) - (b >> 8 & 255));
    int blue = Math.abs((a & 255) - (b & 255));
    return Math.max(Math.max(alpha, red), Math.max(green, blue));
  }

  /** From 0 for transparent to 319 for white. Black is 64, so that an outline shows. */
  public static int brightness(int color) {
    int gray = (2 * (color >> 16 & 255) + 5 * (color >> 8 & 255) + (color & 255)) >> 3;
    return (gray + 64) * ((color >>> 24) + 1) / 256;
  }

  public static Count commonest(int[] colors) {
    int[] sorted = colors.clone();
    Arrays.sort(sorted);
    Count best = new Count(0, 0);
    int start = 0;
    for (int i = 1; i <= sorted.length; i++) {
      if (i == sorted.length || sorted[i] != sorted[start]) {
        if (i - start > best.times) {
          best = new Count(sorted[start], i - start);
        }
        start = i;
      }
    }
    return best;
  }
}
