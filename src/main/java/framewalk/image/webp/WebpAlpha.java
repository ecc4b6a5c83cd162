package framewalk.image.webp;

import framewalk.image.codec.BitReader;
import framewalk.image.codec.ByteReader;
import framewalk.render.Pixels;
import java.io.IOException;

/** The transparency of a lossy WebP, which is stored apart from its colours and without loss. */
public final class WebpAlpha {
  private static final int UNFILTERED = 0;
  private static final int FROM_LEFT = 1;
  private static final int FROM_ABOVE = 2;

  private WebpAlpha() {}

  public static void apply(byte[] chunk, Pixels picture) throws IOException {
    ByteReader in = ByteReader.littleEndian(chunk);
    int flags = in.u8();
    int filter = (flags >> 2) & 3;
    byte[] stored = (flags & 3) == 0 ? in.bytes(picture.argb().length) : unpack(in, picture);
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        int alpha = stored[y * picture.width() + x] + guess(filter, picture, x, y);
        picture.set(x, y, alpha << 24 | (picture.get(x, y) & 0xFFFFFF));
      }
    }
  }

  /** Packed alpha is the green of a lossless picture that lacks its header. */
  private static byte[] unpack(ByteReader in, Pixels picture) throws IOException {
    BitReader bits = new BitReader(in.bytes(in.remaining()));
    int[] argb = WebpLossless.decodeHeadless(bits, picture.width(), picture.height()).argb();
    byte[] greens = new byte[argb.length];
    for (int i = 0; i < argb.length; i++) {
      greens[i] = (byte) (argb[i] >> 8);
    }
    return greens;
  }

  private static int guess(int filter, Pixels picture, int x, int y) {
    if (filter == UNFILTERED || (x == 0 && y == 0)) {
      return 0;
    }
    if (y == 0 || (x > 0 && filter == FROM_LEFT)) {
      return picture.get(x - 1, y) >>> 24;
    }
    int above = picture.get(x, y - 1) >>> 24;
    if (x == 0 || filter == FROM_ABOVE) {
      return above;
    }
    int gradient = above + (picture.get(x - 1, y) >>> 24) - (picture.get(x - 1, y - 1) >>> 24);
    return Math.max(0, Math.min(255, gradient));
  }
}
