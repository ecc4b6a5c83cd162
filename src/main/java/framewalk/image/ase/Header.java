package framewalk.image.ase;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.PageList;
import framewalk.model.Size;
import java.io.IOException;

/**
 * The first 128 bytes.
 *
 * @param depth bytes a pixel: 1 for indexed colour, 2 for greyscale, 4 for RGBA
 * @param speed the milliseconds of a frame that gives none
 */
record Header(
    int frames,
    Size size,
    int depth,
    int flags,
    int speed,
    int transparentIndex,
    boolean squarePixels) {
  private static final int LENGTH = 128;
  private static final int LAYER_OPACITY = 1;
  private static final int COMPOSED_GROUPS = 2;
  private static final int DEFAULT_SPEED = 100;

  static Header read(ByteReader file) throws IOException {
    ByteReader in = file.section(LENGTH);
    // The file's length, which Aseprite itself does not rely on, and the magic number.
    in.skip(6);
    int frames = in.u16();
    Size size = new Size(in.u16(), in.u16());
    int bits = in.u16();
    int flags = in.i32();
    int speed = in.u16();
    in.skip(8);
    int transparentIndex = in.u8();
    in.skip(5);
    int pixelWidth = in.u8();
    int pixelHeight = in.u8();
    require(frames > 0, "it has no frames");
    require(size.width() > 0 && size.height() > 0, "its size is impossible");
    require(bits == 8 || bits == 16 || bits == 32, "its colour depth is unknown");
    PageList.checkTotal(frames, size);
    boolean square = pixelWidth == pixelHeight || pixelWidth == 0 || pixelHeight == 0;
    return new Header(
        frames, size, bits / 8, flags, speed > 0 ? speed : DEFAULT_SPEED, transparentIndex, square);
  }

  boolean isIndexed() {
    return depth == 1;
  }

  boolean hasLayerOpacity() {
    return (flags & LAYER_OPACITY) != 0;
  }

  /** Whether a group is flattened first, and then drawn with its own opacity and blend mode. */
  boolean composesGroups() {
    return (flags & COMPOSED_GROUPS) != 0;
  }

  /** The colour of one of the pixels stored in these bytes. */
  int color(byte[] stored, int pixel, AsePalette palette) {
    int at = pixel * depth;
    int first = stored[at] & 0xff;
    return switch (depth) {
      case 1 -> first == transparentIndex ? 0 : palette.color(first);
      case 2 -> stored[at + 1] << 24 | first * 0x010101;
      default -> Decoding.argb(stored[at + 3], first, stored[at + 1] & 0xff, stored[at + 2] & 0xff);
    };
  }
}
