package framewalk.image.still;

import static framewalk.image.codec.Decoding.require;
import static framewalk.image.still.JpegScans.MARKER;
import static framewalk.image.still.JpegScans.START_OF_SCAN;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageIoDecoder;
import framewalk.render.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Decodes a JPEG with the JDK's reader, after taking out what would make it change colours. */
public final class JpegDecoder {

  private static final int JFIF = 0xE0;
  private static final int ADOBE = 0xEE;
  private static final int PROGRESSIVE_FRAME = 0xC2;

  private JpegDecoder() {}

  public static Pixels decode(byte[] bytes) throws IOException {
    byte[] plain = withoutMetadata(bytes);
    try {
      return ImageIoDecoder.decode(ImageIO.getImageReadersByFormatName("jpeg").next(), plain);
    } catch (IOException e) {
      throw JpegScans.hasEndMark(bytes) ? e : new EOFException();
    }
  }

  /** The reader cannot be told to ignore a colour profile, so it never sees one. */
  private static byte[] withoutMetadata(byte[] bytes) throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream(bytes.length);
    ByteReader in = ByteReader.bigEndian(bytes);
    kept.writeBytes(in.bytes(2));
    int components = 0;
    int marker;
    int start;
    do {
      start = in.position();
      marker = readMarker(in);
      int length = in.u16();
      require(length >= 2, "its header is invalid");
      components += checkFrame(marker, in.section(length - 2));
      // JFIF and Adobe segments stay, because they say whether the samples are RGB or YCbCr.
      if (marker != START_OF_SCAN && (marker <= JFIF || marker == ADOBE)) {
        kept.write(bytes, start, in.position() - start);
      }
    } while (marker != START_OF_SCAN);
    kept.writeBytes(JpegScans.ended(Arrays.copyOfRange(bytes, start, bytes.length), components));
    return kept.toByteArray();
  }

  private static int readMarker(ByteReader in) throws IOException {
    require(in.u8() == MARKER, "its header is invalid");
    int marker = in.u8();
    while (marker == MARKER) {
      marker = in.u8();
    }
    return marker;
  }

  /** Returns the number of colour components, or 0 for a segment that begins no frame. */
  private static int checkFrame(int marker, ByteReader segment) throws IOException {
    // 0xC0 to 0xCF each begin a kind of frame, except for three that hold tables or are reserved.
    if (marker >> 4 != 0xC || marker == 0xC4 || marker == 0xC8 || marker == 0xCC) {
      return 0;
    }
    if (marker > PROGRESSIVE_FRAME || segment.u8() != 8) {
      throw Decoding.unsupported("a lossless, arithmetic-coded or 12-bit JPEG");
    }
    int height = segment.u16();
    Decoding.checkSize(segment.u16(), height);
    int components = segment.u8();
    if (components == 4) {
      throw Decoding.unsupported("a CMYK JPEG");
    }
    return components;
  }
}
