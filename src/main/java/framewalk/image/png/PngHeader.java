package framewalk.image.png;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.model.Size;
import java.io.IOException;

/** A PNG's size, and how its pixels are laid out. The depth is in bits a sample. */
record PngHeader(int width, int height, int depth, int colorType, boolean interlaced) {
  static final int GREY = 0;
  static final int RGB = 2;
  static final int INDEXED = 3;
  static final int GREY_ALPHA = 4;
  static final int RGBA = 6;

  static PngHeader parse(byte[] chunk) throws IOException {
    ByteReader in = ByteReader.bigEndian(chunk);
    int width = in.i32();
    int height = in.i32();
    int depth = in.u8();
    int colorType = in.u8();
    int compressionAndFilter = in.u16();
    int interlace = in.u8();
    require(
        allows(colorType, depth) && compressionAndFilter == 0 && interlace <= 1,
        "its header is invalid");
    Decoding.checkSize(width, height);
    return new PngHeader(width, height, depth, colorType, interlace == 1);
  }

  private static boolean allows(int colorType, int depth) {
    return switch (colorType) {
      case GREY -> Integer.bitCount(depth) == 1 && depth <= 16;
      case INDEXED -> Integer.bitCount(depth) == 1 && depth <= 8;
      case RGB, GREY_ALPHA, RGBA -> depth == 8 || depth == 16;
      default -> false;
    };
  }

  Size size() {
    return new Size(width, height);
  }

  PngHeader withSize(Size size) {
    return new PngHeader(size.width(), size.height(), depth, colorType, interlaced);
  }

  int channels() {
    return switch (colorType) {
      case GREY_ALPHA -> 2;
      case RGB -> 3;
      case RGBA -> 4;
      default -> 1;
    };
  }

  /** The bytes that a row of so many pixels takes. */
  long rowLength(int pixels) {
    return ((long) pixels * channels() * depth + 7) / 8;
  }
}
