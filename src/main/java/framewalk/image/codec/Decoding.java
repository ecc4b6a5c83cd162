package framewalk.image.codec;

import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import java.io.IOException;

/** The checks and the colour arithmetic that every decoder shares. */
public final class Decoding {
  public static final int OPAQUE = 0xFF000000;
  public static final String UNPACKABLE = "its pixels cannot be unpacked";

  private Decoding() {}

  /** Judges the size that a file declares, before any memory is taken for it. */
  public static void checkSize(int width, int height) throws IOException {
    require(width > 0 && height > 0, "its size is impossible");
    if ((long) width * height > Limits.PIXELS) {
      throw new FramewalkException(
          width + "×" + height + " is over the limit of 268 million pixels; use a smaller picture");
    }
  }

  public static void require(boolean condition, String damage) throws IOException {
    if (!condition) {
      throw new IOException(damage);
    }
  }

  /** For a sound file of a kind that is not read, such as "a CMYK JPEG". */
  public static FramewalkException unsupported(String kind) {
    return new FramewalkException(kind + " cannot be read; export it as an RGB PNG");
  }

  public static int argb(int alpha, int red, int green, int blue) {
    return alpha << 24 | red << 16 | green << 8 | blue;
  }

  public static int grey(int alpha, int level) {
    return argb(alpha, level, level, level);
  }

  /** Stretches a sample of fewer than 8 bits over 0 to 255; of a longer one, takes the top 8. */
  public static int toEightBits(int sample, int bits) {
    if (bits >= 8) {
      return sample >>> (bits - 8);
    }
    int max = (1 << bits) - 1;
    return (sample * 255 + max / 2) / max;
  }

  /** One of the samples of 1, 2, 4 or 8 bits that are packed, high bits first, in the bytes. */
  public static int packedSample(byte[] bytes, int index, int bits) {
    long bit = (long) index * bits;
    int shift = 8 - bits - (int) (bit & 7);
    return (bytes[(int) (bit >> 3)] >> shift) & ((1 << bits) - 1);
  }
}
