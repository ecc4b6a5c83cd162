package framewalk.render;

import framewalk.model.TintMode;

/** Arithmetic on {@code 0xAARRGGBB} colours that are not premultiplied. */
final class Argb {
  private Argb() {}

  static int tint(int texel, int color, TintMode mode) {
    int result = times(texel >>> 24, color >>> 24) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int a = (texel >> shift) & 0xff;
      int b = (color >> shift) & 0xff;
      result |= (mode == TintMode.MULTIPLY ? times(a, b) : Math.min(255, a + b)) << shift;
    }
    return result;
  }

  /** Onto a pixel with nothing in it, this is the source exactly, so exports lose nothing. */
  static int over(int source, int behind) {
    int alpha = source >>> 24;
    if (alpha == 255 || behind == 0) {
      return source;
    }
    if (alpha == 0) {
      return behind;
    }
    int front = alpha * 255;
    int back = (behind >>> 24) * (255 - alpha);
    return weighted(source, front, behind, back, front + back);
  }

  static int add(int source, int behind) {
    int front = source >>> 24;
    int back = behind >>> 24;
    if (front == 0) {
      return behind;
    }
    return weighted(source, front * 255, behind, back * 255, Math.min(255, front + back) * 255);
  }

  /** Weights and the result's alpha are in 255ths of a step of alpha. */
  private static int weighted(int first, int firstWeight, int second, int secondWeight, int alpha) {
    int result = ((alpha + 127) / 255) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((first >> shift) & 0xff) * firstWeight + ((second >> shift) & 0xff) * secondWeight;
      result |= Math.min(255, (sum + alpha / 2) / alpha) << shift;
    }
    return result;
  }

  /** Channel by channel, with weights that add up to 1. */
  static int mix(int a, double weightA, int b, double weightB, int c, double weightC) {
    int result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      double sum =
          ((a >> shift) & 0xff) * weightA
              + ((b >> shift) & 0xff) * weightB
              + ((c >> shift) & 0xff) * weightC;
      result |= Math.max(0, Math.min(255, (int) (sum + 0.5))) << shift;
    }
    return result;
  }

  private static int times(int a, int b) {
    return (a * b + 127) / 255;
  }
}
