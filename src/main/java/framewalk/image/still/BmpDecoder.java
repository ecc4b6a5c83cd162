package framewalk.image.still;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageIoDecoder;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.ImageIO;

/** Decodes a BMP with the JDK's reader, once it is known that every pixel is in the file. */
public final class BmpDecoder {
  // The lengths of the headers.
  private static final int OS2 = 12;
  private static final int WINDOWS = 40;
  private static final int WITH_ALPHA_MASK = 56;
  private static final int VERSION_4 = 108;

  private static final int PLAIN = 0;
  private static final int RLE8 = 1;
  private static final int RLE4 = 2;
  private static final int MASKS = 3;

  // What a run of length zero is followed by, if not by 0 for the end of a row.
  private static final int END_OF_PICTURE = 1;
  private static final int JUMP = 2;

  private static final int ENDING = 4;
  private static final int DATA_LENGTH_AT = 34;
  private static final int ALPHA_MASK_AT = 66;
  private static final int COLOR_SPACE_AT = 70;
  private static final int SRGB = 0x73524742;

  private BmpDecoder() {}

  public static Pixels decode(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.littleEndian(bytes);
    in.skip(10);
    long pixelsStart = in.u32();
    int header = in.i32();
    require(
        (header == OS2 || header >= WINDOWS) && pixelsStart >= 14L + header,
        "its header is invalid");
    int width = header == OS2 ? in.u16() : in.i32();
    int height = Math.abs(header == OS2 ? in.u16() : in.i32());
    in.skip(2);
    int depth = in.u16();
    int compression = header == OS2 ? PLAIN : in.i32();
    Decoding.checkSize(width, height);
    in.skip(pixelsStart - in.position());
    switch (compression) {
      case PLAIN, MASKS -> skipRows(in, width, height, depth);
      case RLE8, RLE4 -> skipRuns(in, width, height, depth);
      default -> throw Decoding.unsupported("a BMP with this kind of compression");
    }
    if (depth == 16 && compression == MASKS && header >= WITH_ALPHA_MASK) {
      refuseAlpha(bytes);
    }
    // Zeros and a 1 after the last pixel stand for the padding or the end mark, if that is missing.
    byte[] ended = new byte[in.position() + ENDING];
    System.arraycopy(bytes, 0, ended, 0, in.position());
    ended[ended.length - 1] = END_OF_PICTURE;
    byte[] mended = mended(ended, header, compression, ended.length - (int) pixelsStart);
    return ImageIoDecoder.decode(ImageIO.getImageReadersByFormatName("bmp").next(), mended);
  }

  /** The reader would make the picture opaque. */
  private static void refuseAlpha(byte[] bytes) {
    if (ByteBuffer.wrap(bytes).getInt(ALPHA_MASK_AT) != 0) {
      throw Decoding.unsupported("a 16-bit BMP with alpha");
    }
  }

  /** The reader trusts lengths that writers leave at zero, and loads or refuses colour profiles. */
  private static byte[] mended(byte[] bytes, int header, int compression, int dataLength) {
    ByteBuffer copy = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    copy.putInt(2, bytes.length);
    if (header >= WINDOWS) {
      copy.putInt(DATA_LENGTH_AT, dataLength);
    }
    if (header >= VERSION_4) {
      copy.putInt(COLOR_SPACE_AT, SRGB);
    }
    if (header >= WITH_ALPHA_MASK && compression != MASKS) {
      copy.putInt(ALPHA_MASK_AT, 0);
    }
    return copy.array();
  }

  private static void skipRows(ByteReader in, int width, int height, int depth) throws IOException {
    if (depth == 2) {
      throw Decoding.unsupported("a BMP of 2 bits a pixel");
    }
    long bits = (long) width * depth;
    in.skip((bits + 31) / 32 * 4 * (height - 1) + (bits + 7) / 8);
  }

  /** The reader would paint what the runs leave out, which browsers show as transparent. */
  private static void skipRuns(ByteReader in, int width, int height, int depth) throws IOException {
    long column = 0;
    int fullRows = 0;
    int code;
    do {
      Cancellation.stopIfInterrupted();
      if (in.remaining() == 0 && fullRows + (column >= width ? 1 : 0) == height) {
        return;
      }
      int count = in.u8();
      int value = in.u8();
      code = count == 0 ? value : -1;
      if (count > 0) {
        column += count;
      } else if (code > JUMP) {
        column += value;
        in.skip(((long) value * depth + 15) / 16 * 2);
      } else if (code == JUMP || (column < width && fullRows < height)) {
        throw Decoding.unsupported("a run-length BMP that skips pixels");
      } else if (column > 0) {
        fullRows++;
        column = 0;
      }
    } while (code != END_OF_PICTURE);
    require(fullRows <= height, "it has too many rows");
    if (fullRows < height) {
      throw Decoding.unsupported("a run-length BMP that skips pixels");
    }
  }
}
