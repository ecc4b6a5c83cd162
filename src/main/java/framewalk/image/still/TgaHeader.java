package framewalk.image.still;

import framewalk.image.codec.ByteReader;
import java.io.EOFException;

/** The first 18 bytes of a TGA. Depths are in bits. */
public record TgaHeader(
    int idLength,
    int paletteType,
    int imageType,
    int paletteStart,
    int paletteLength,
    int paletteDepth,
    int width,
    int height,
    int depth,
    int descriptor) {
  static final int INDEXED = 1;
  static final int RGB = 2;
  static final int GREY = 3;

  private static final int RUN_LENGTH = 8;

  static TgaHeader read(ByteReader in) throws EOFException {
    int idLength = in.u8();
    int paletteType = in.u8();
    int imageType = in.u8();
    int paletteStart = in.u16();
    int paletteLength = in.u16();
    int paletteDepth = in.u8();
    // The picture's place on the screen.
    in.skip(4);
    return new TgaHeader(
        idLength,
        paletteType,
        imageType,
        paletteStart,
        paletteLength,
        paletteDepth,
        in.u16(),
        in.u16(),
        in.u8(),
        in.u8());
  }

  /** TGA has no signature, so a file counts as one when all of its header makes sense. */
  public static boolean isPlausible(byte[] head) {
    try {
      TgaHeader header = read(ByteReader.littleEndian(head));
      return header.width > 0
          && header.height > 0
          && header.descriptor < 0x40
          && header.alphaBits() <= 8
          && header.hasPlausiblePalette()
          && header.hasPlausibleDepth();
    } catch (EOFException e) {
      return false;
    }
  }

  private boolean hasPlausiblePalette() {
    return paletteType == 0 || (hasPalette() && paletteLength > 0 && isColorDepth(paletteDepth));
  }

  private boolean hasPlausibleDepth() {
    return switch (kind()) {
      case INDEXED -> hasPalette() && (depth == 8 || depth == 16);
      case RGB -> isColorDepth(depth);
      case GREY -> depth == 8 || depth == 16;
      default -> false;
    };
  }

  private static boolean isColorDepth(int depth) {
    return depth == 15 || depth == 16 || depth == 24 || depth == 32;
  }

  int kind() {
    return imageType & ~RUN_LENGTH;
  }

  boolean isRunLength() {
    return (imageType & RUN_LENGTH) != 0;
  }

  boolean hasPalette() {
    return paletteType == 1;
  }

  int alphaBits() {
    return descriptor & 0x0F;
  }

  boolean startsAtRight() {
    return (descriptor & 0x10) != 0;
  }

  boolean startsAtTop() {
    return (descriptor & 0x20) != 0;
  }
}
