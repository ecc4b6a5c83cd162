package framewalk.image;

import framewalk.render.Pixels;
import java.io.IOException;
import java.util.Arrays;

/**
 * Decodes the merged picture at the end of a Photoshop file, which is stored a channel at a time.
 */
final class PsdDecoder {
  private static final int PLAIN = 0;
  private static final int PACK_BITS = 1;

  /** PackBits turns two bytes into 128 at most. */
  private static final int BEST_RATIO = 64;

  private final ByteReader in;
  private final PsdHeader header;
  private final int compression;
  private final ByteReader rowLengths;

  private PsdDecoder(ByteReader in) throws IOException {
    this.in = in;
    header = new PsdHeader(in);
    compression = in.u16();
    if (compression != PLAIN && compression != PACK_BITS) {
      throw Decoding.unsupported("a PSD with a ZIP-compressed merged picture");
    }
    long rows = compression == PLAIN ? 0 : (long) header.channels() * header.height();
    rowLengths = in.section(rows * (header.isLarge() ? 4 : 2));
  }

  static Pixels decode(byte[] bytes) throws IOException {
    return new PsdDecoder(ByteReader.bigEndian(bytes)).readChannels();
  }

  private Pixels readChannels() throws IOException {
    in.need(header.width() * header.height() / BEST_RATIO);
    Pixels picture = new Pixels(header.width(), header.height());
    int[] argb = picture.argb();
    for (int channel = 0; channel < header.colorChannels(); channel++) {
      readChannel(picture, 8 * (header.colorChannels() - 1 - channel));
    }
    if (header.isIndexed()) {
      Arrays.setAll(argb, i -> header.paletteColor(argb[i]));
      return picture;
    }
    if (header.colorChannels() == 1) {
      Arrays.setAll(argb, i -> Decoding.grey(0, argb[i]));
    }
    if (header.hasTransparency()) {
      readChannel(picture, 24);
      WhiteMatte.remove(argb);
    } else {
      Arrays.setAll(argb, i -> Decoding.OPAQUE | argb[i]);
    }
    return picture;
  }

  private void readChannel(Pixels picture, int shift) throws IOException {
    int[] argb = picture.argb();
    int width = picture.width();
    int step = header.bytesASample();
    for (int y = 0; y < picture.height(); y++) {
      Decoding.stopIfInterrupted();
      byte[] row = compression == PLAIN ? in.bytes(width * step) : unpackRow(width * step);
      for (int x = 0; x < width; x++) {
        argb[y * width + x] |= (row[x * step] & 0xFF) << shift;
      }
    }
  }

  private byte[] unpackRow(int length) throws IOException {
    ByteReader packed = in.section(header.isLarge() ? rowLengths.u32() : rowLengths.u16());
    byte[] row = new byte[length];
    for (int filled = 0; filled < length; ) {
      Decoding.require(packed.remaining() >= 2, "a row is too short");
      int code = (byte) packed.u8();
      if (code == Byte.MIN_VALUE) {
        continue;
      }
      int count = Math.abs(code) + 1;
      Decoding.require(count <= length - filled, "a row is too long");
      if (code < 0) {
        Arrays.fill(row, filled, filled + count, (byte) packed.u8());
      } else {
        packed.slice(count).get(row, filled, count);
      }
      filled += count;
    }
    return row;
  }
}
