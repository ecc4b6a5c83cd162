package framewalk.image.webp;

import framewalk.image.codec.Decoding;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;

/** Lossless WebP stores a pixel as its difference from a guess, made in a way each tile chooses. */
final class WebpPredictor {
  private WebpPredictor() {}

  static Pixels undo(Pixels plane, WebpPlane.Tiles modes) {
    int[] argb = plane.argb();
    int width = plane.width();
    argb[0] = add(argb[0], Decoding.OPAQUE);
    for (int x = 1; x < width; x++) {
      argb[x] = add(argb[x], argb[x - 1]);
    }
    for (int y = 1; y < plane.height(); y++) {
      Cancellation.stopIfInterrupted();
      for (int x = 0, at = y * width; x < width; x++, at++) {
        int guess = x == 0 ? argb[at - width] : guess((modes.at(x, y) >> 8) & 15, argb, at, width);
        argb[at] = add(argb[at], guess);
      }
    }
    return plane;
  }

  /** Adds each of the four samples by itself, wrapping round. */
  static int add(int a, int b) {
    int redAndBlue = ((a & 0x00FF00FF) + (b & 0x00FF00FF)) & 0x00FF00FF;
    return redAndBlue | (((a & 0xFF00FF00) + (b & 0xFF00FF00)) & 0xFF00FF00);
  }

  private static int guess(int mode, int[] argb, int at, int width) {
    int left = argb[at - 1];
    int up = argb[at - width];
    int upLeft = argb[at - width - 1];
    int upRight = argb[at - width + 1];
    return switch (mode) {
      case 1 -> left;
      case 2 -> up;
      case 3 -> upRight;
      case 4 -> upLeft;
      case 5 -> mean(mean(left, upRight), up);
      case 6 -> mean(left, upLeft);
      case 7 -> mean(left, up);
      case 8 -> mean(upLeft, up);
      case 9 -> mean(up, upRight);
      case 10 -> mean(mean(left, upLeft), mean(up, upRight));
      case 11 -> difference(up, upLeft) < difference(left, upLeft) ? left : up;
      case 12 -> extrapolate(left, up, upLeft, 1);
      case 13 -> extrapolate(mean(left, up), mean(left, up), upLeft, 2);
      default -> Decoding.OPAQUE;
    };
  }

  private static int mean(int a, int b) {
    return (a & b) + (((a ^ b) & 0xFEFEFEFE) >>> 1);
  }

  private static int difference(int a, int b) {
    int sum = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 8) {
      sum += Math.abs(sample(a, shift) - sample(b, shift));
    }
    return sum;
  }

  /** {@code base + (to - from) / divisor} in each sample, held to its range. */
  private static int extrapolate(int base, int to, int from, int divisor) {
    int color = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 8) {
      int value = sample(base, shift) + (sample(to, shift) - sample(from, shift)) / divisor;
      color |= Math.max(0, Math.min(255, value)) << shift;
    }
    return color;
  }

  private static int sample(int color, int shift) {
    return (color >> shift) & 0xFF;
  }
}
