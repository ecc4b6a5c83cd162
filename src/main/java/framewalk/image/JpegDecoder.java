package framewalk.image;

import static framewalk.image.Decoding.require;

import framewalk.render.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Decodes a JPEG with the JDK's reader, after taking out what would make it change colours. */
final class JpegDecoder {
  private static final int FILL = 0xFF;
  private static final int START_OF_SCAN = 0xDA;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int JFIF = 0xE0;
  private static final int ADOBE = 0xEE;
  private static final int PROGRESSIVE_FRAME = 0xC2;

  private JpegDecoder() {}

  static Pixels decode(byte[] bytes) throws IOException {
    byte[] plain = withoutMetadata(bytes);
    return ImageIoDecoder.decode(ImageIO.getImageReadersByFormatName("jpeg").next(), plain);
  }

  /** The reader cannot be told to ignore a colour profile, so it never sees one. */
  private static byte[] withoutMetadata(byte[] bytes) throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream(bytes.length);
    ByteReader in = ByteReader.bigEndian(bytes);
    kept.writeBytes(in.bytes(2));
    int marker;
    do {
      int start = in.position();
      marker = readMarker(in);
      int length = in.u16();
      require(length >= 2, "its header is invalid");
      checkFrame(marker, in.section(length - 2));
      // JFIF and Adobe segments stay, because they say whether the samples are RGB or YCbCr.
      if (marker <= JFIF || marker == ADOBE) {
        kept.write(bytes, start, in.position() - start);
      }
    } while (marker != START_OF_SCAN);
    checkHasEnd(bytes, in.position());
    kept.write(bytes, in.position(), in.remaining());
    return kept.toByteArray();
  }

  private static int readMarker(ByteReader in) throws IOException {
    require(in.u8() == FILL, "its header is invalid");
    int marker = in.u8();
    while (marker == FILL) {
      marker = in.u8();
    }
    return marker;
  }

  private static void checkFrame(int marker, ByteReader segment) throws IOException {
    // 0xC0 to 0xCF each begin a kind of frame, except for three that hold tables or are reserved.
    if (marker >> 4 != 0xC || marker == 0xC4 || marker == 0xC8 || marker == 0xCC) {
      return;
    }
    if (marker > PROGRESSIVE_FRAME || segment.u8() != 8) {
      throw Decoding.unsupported("a lossless, arithmetic-coded or 12-bit JPEG");
    }
    int height = segment.u16();
    Decoding.checkSize(segment.u16(), height);
    if (segment.u8() == 4) {
      throw Decoding.unsupported("a CMYK JPEG");
    }
  }

  private static void checkHasEnd(byte[] bytes, int from) throws EOFException {
    for (int i = bytes.length - 1; i > from; i--) {
      if (bytes[i] == (byte) END_OF_IMAGE && bytes[i - 1] == (byte) FILL) {
        return;
      }
    }
    throw new EOFException();
  }
}
