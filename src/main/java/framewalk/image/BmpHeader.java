package framewalk.image;

import static framewalk.image.Decoding.require;

import java.io.IOException;
import java.util.Arrays;

/** All that comes before a BMP's pixels: its size, its layout, and its palette or bit masks. */
final class BmpHeader {
  private static final int FILE_HEADER_LENGTH = 14;
  private static final int OS2_LENGTH = 12;
  private static final int WINDOWS_LENGTH = 40;
  private static final int LENGTH_WITH_ALPHA_MASK = 56;

  private static final int PLAIN = 0;
  private static final int RLE8 = 1;
  private static final int RLE4 = 2;
  private static final int MASKS = 3;
  private static final int ALPHA_MASKS = 6;

  private final long pixelsStart;
  private final int length;
  private final int width;
  private final int signedHeight;
  private final int depth;
  private final int compression;
  private final int[] palette = new int[256];
  private final int[] rgbaMasks;

  BmpHeader(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.littleEndian(bytes);
    in.skip(10);
    pixelsStart = in.u32();
    length = in.i32();
    require(length == OS2_LENGTH || length >= WINDOWS_LENGTH, "its header is invalid");
    width = length == OS2_LENGTH ? in.u16() : in.i32();
    signedHeight = length == OS2_LENGTH ? in.u16() : in.i32();
    in.skip(2);
    depth = in.u16();
    compression = length == OS2_LENGTH ? PLAIN : in.i32();
    Decoding.checkSize(width, height());
    checkLayout();
    rgbaMasks = readMasks(in);
    if (depth <= 8) {
      readPalette(in);
    }
  }

  private void checkLayout() throws IOException {
    boolean valid =
        switch (compression) {
          case PLAIN -> depth == 24 || (Integer.bitCount(depth) == 1 && depth <= 32);
          case RLE8 -> depth == 8;
          case RLE4 -> depth == 4;
          case MASKS, ALPHA_MASKS -> depth == 16 || depth == 32;
          default -> throw Decoding.unsupported("a BMP with this kind of compression");
        };
    require(valid && pixelsStart >= FILE_HEADER_LENGTH + length, "its header is invalid");
  }

  private int[] readMasks(ByteReader in) throws IOException {
    if (compression != MASKS && compression != ALPHA_MASKS) {
      return depth == 16
          ? new int[] {0x7C00, 0x3E0, 0x1F, 0}
          : new int[] {0xFF0000, 0xFF00, 0xFF, 0};
    }
    in.skip(FILE_HEADER_LENGTH + WINDOWS_LENGTH - in.position());
    boolean hasAlpha = compression == ALPHA_MASKS || length >= LENGTH_WITH_ALPHA_MASK;
    return new int[] {in.i32(), in.i32(), in.i32(), hasAlpha ? in.i32() : 0};
  }

  private void readPalette(ByteReader in) throws IOException {
    in.skip(FILE_HEADER_LENGTH + length - in.position());
    int entry = length == OS2_LENGTH ? 3 : 4;
    require(in.position() + entry <= pixelsStart, "its palette is missing");
    Arrays.fill(palette, Decoding.OPAQUE);
    for (int i = 0; i < 1 << depth && in.position() + entry <= pixelsStart; i++) {
      palette[i] |= in.lowByteFirst(entry);
    }
  }

  long pixelsStart() {
    return pixelsStart;
  }

  int width() {
    return width;
  }

  int height() {
    return Math.abs(signedHeight);
  }

  int depth() {
    return depth;
  }

  boolean isRunLength() {
    return compression == RLE8 || compression == RLE4;
  }

  /** Where a stored row belongs. Rows run upwards unless the height is negative. */
  int y(int row) {
    return signedHeight < 0 ? row : signedHeight - 1 - row;
  }

  /** The colour of a stored pixel, which is a palette index or a set of bit fields. */
  int color(int value) {
    if (depth <= 8) {
      return palette[value];
    }
    return Decoding.argb(
        rgbaMasks[3] == 0 ? 255 : field(value, rgbaMasks[3]),
        field(value, rgbaMasks[0]),
        field(value, rgbaMasks[1]),
        field(value, rgbaMasks[2]));
  }

  private static int field(int value, int mask) {
    if (mask == 0) {
      return 0;
    }
    int shift = Integer.numberOfTrailingZeros(mask);
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(mask) - shift;
    return Decoding.toEightBits((value & mask) >>> shift, bits);
  }
}
