package framewalk.image.webp;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.BitReader;
import framewalk.image.codec.Decoding;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.UnaryOperator;

/**
 * Decodes lossless WebP (RFC 9649): a packed plane, and up to four transforms to undo on it. The
 * TwelveMonkeys reader is not used because it rejected a valid file and hung on a damaged one.
 */
final class WebpLossless {
  static final int SIZE_BITS = 14;

  private static final int SIGNATURE = 0x2F;
  private static final int PREDICTOR = 0;
  private static final int CROSS_COLOR = 1;
  private static final int SUBTRACT_GREEN = 2;

  private final BitReader in;
  private final int height;

  /** Narrower than the picture once a palette has packed several pixels into one. */
  private int width;

  private WebpLossless(BitReader in, int width, int height) {
    this.in = in;
    this.width = width;
    this.height = height;
  }

  static Pixels decode(byte[] bitstream) throws IOException {
    BitReader in = new BitReader(bitstream);
    int signature = in.read(8);
    int width = in.read(SIZE_BITS) + 1;
    int height = in.read(SIZE_BITS) + 1;
    int version = in.read(4) >> 1;
    require(signature == SIGNATURE && version == 0, "its header is invalid");
    return decodeHeadless(in, width, height);
  }

  static Pixels decodeHeadless(BitReader in, int width, int height) throws IOException {
    Decoding.checkSize(width, height);
    return new WebpLossless(in, width, height).read();
  }

  private Pixels read() throws IOException {
    Deque<UnaryOperator<Pixels>> lastFirst = new ArrayDeque<>();
    BitSet seen = new BitSet();
    while (in.readFlag()) {
      int kind = in.read(2);
      require(!seen.get(kind), Decoding.UNPACKABLE);
      seen.set(kind);
      lastFirst.push(readTransform(kind));
    }
    Pixels plane = WebpPlane.readMain(in, width, height);
    for (UnaryOperator<Pixels> undo : lastFirst) {
      plane = undo.apply(plane);
    }
    return plane;
  }

  private UnaryOperator<Pixels> readTransform(int kind) throws IOException {
    return switch (kind) {
      case PREDICTOR -> {
        WebpPlane.Tiles modes = WebpPlane.Tiles.read(in, width, height);
        yield plane -> WebpPredictor.undo(plane, modes);
      }
      case CROSS_COLOR -> {
        WebpPlane.Tiles factors = WebpPlane.Tiles.read(in, width, height);
        yield plane -> undoCrossColor(plane, factors);
      }
      case SUBTRACT_GREEN -> WebpLossless::addGreen;
      default -> readPalette();
    };
  }

  private UnaryOperator<Pixels> readPalette() throws IOException {
    int[] steps = WebpPlane.readSmall(in, in.read(8) + 1, 1).argb();
    int[] palette = Arrays.copyOf(steps, 256);
    for (int i = 1; i < steps.length; i++) {
      palette[i] = WebpPredictor.add(palette[i - 1], steps[i]);
    }
    int packing = packing(steps.length);
    int fullWidth = width;
    width = WebpPlane.shrink(width, packing);
    return plane -> lookUp(plane, palette, packing, fullWidth);
  }

  /** A byte holds 2 to the power of this many indices. */
  private static int packing(int colors) {
    if (colors > 4) {
      return colors > 16 ? 0 : 1;
    }
    return colors > 2 ? 2 : 3;
  }

  private static Pixels lookUp(Pixels plane, int[] palette, int packing, int width) {
    Pixels picture = new Pixels(width, plane.height());
    int bits = 8 >> packing;
    for (int y = 0; y < picture.height(); y++) {
      Cancellation.stopIfInterrupted();
      for (int x = 0; x < width; x++) {
        int green = plane.get(x >> packing, y) >> 8;
        picture.set(x, y, palette[(green >> (x * bits % 8)) & ((1 << bits) - 1)]);
      }
    }
    return picture;
  }

  private static Pixels addGreen(Pixels plane) {
    int[] argb = plane.argb();
    Arrays.setAll(argb, i -> WebpPredictor.add(argb[i], ((argb[i] >> 8) & 0xFF) * 0x010001));
    return plane;
  }

  private static Pixels undoCrossColor(Pixels plane, WebpPlane.Tiles factors) {
    for (int y = 0; y < plane.height(); y++) {
      Cancellation.stopIfInterrupted();
      for (int x = 0; x < plane.width(); x++) {
        int color = plane.get(x, y);
        int tile = factors.at(x, y);
        int red = (color >> 16) + share(tile, color >> 8);
        int blue = color + share(tile >> 8, color >> 8) + share(tile >> 16, red);
        plane.set(x, y, (color & 0xFF00FF00) | (red & 0xFF) << 16 | (blue & 0xFF));
      }
    }
    return plane;
  }

  /** Both are signed bytes, and the factor counts in 32nds. */
  private static int share(int factor, int sample) {
    return ((byte) factor * (byte) sample) >> 5;
  }
}
