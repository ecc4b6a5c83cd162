package framewalk.image.still;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.util.Arrays;

/** Decodes the merged picture at the end of a Photoshop file, one channel after another. */
public final class PsdDecoder {
  private static final int PLAIN = 0;
  private static final int PACK_BITS = 1;
  private static final int NO_OPERATION = -128;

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

  public static Pixels decode(byte[] bytes) throws IOException {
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
    int sampleLength = header.depth() / 8;
    byte[] row = new byte[picture.width() * sampleLength];
    for (int y = 0; y < picture.height(); y++) {
      Cancellation.stopIfInterrupted();
      if (compression == PLAIN) {
        in.slice(row.length).get(row);
      } else {
        unpack(in.section(header.isLarge() ? rowLengths.u32() : rowLengths.u16()), row);
      }
      // The high byte of a 16-bit sample comes first.
      for (int x = 0; x < picture.width(); x++) {
        argb[y * picture.width() + x] |= (row[x * sampleLength] & 0xFF) << shift;
      }
    }
  }

  /** In PackBits, a negative code repeats the next byte, and any other copies the next bytes. */
  private static void unpack(ByteReader packed, byte[] row) throws IOException {
    for (int at = 0; at < row.length; ) {
      Decoding.require(packed.remaining() >= 2, "a row is too short");
      int code = (byte) packed.u8();
      if (code != NO_OPERATION) {
        int count = Math.abs(code) + 1;
        Decoding.require(count <= row.length - at, "a row is too long");
        if (code < 0) {
          Arrays.fill(row, at, at + count, (byte) packed.u8());
        } else {
          packed.slice(count).get(row, at, count);
        }
        at += count;
      }
    }
  }
}
