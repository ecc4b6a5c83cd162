package framewalk.image.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.psd.PSDImageReaderSpi;
import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageIoDecoder;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Decodes the merged picture at the end of a Photoshop file with the TwelveMonkeys reader. That is
 * given each channel as a grey file of its own, because with the whole file it takes a white matte
 * out of colours that have none.
 */
public final class PsdDecoder {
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
    Raster channel =
        ImageIoDecoder.read(new PSDImageReaderSpi().createReaderInstance(), nextChannelAsFile())
            .getRaster();
    int[] argb = picture.argb();
    int[] row = new int[picture.width()];
    for (int y = 0; y < picture.height(); y++) {
      Cancellation.stopIfInterrupted();
      channel.getSamples(0, y, row.length, 1, 0, row);
      for (int x = 0; x < row.length; x++) {
        argb[y * row.length + x] |= Decoding.toEightBits(row[x], header.depth()) << shift;
      }
    }
  }

  private byte[] nextChannelAsFile() throws IOException {
    int lengthsStart = rowLengths.position();
    int start = in.position();
    for (int y = 0; y < header.height(); y++) {
      if (compression == PLAIN) {
        in.skip((long) header.width() * header.depth() / 8);
      } else {
        checkRow(in.section(header.isLarge() ? rowLengths.u32() : rowLengths.u16()));
      }
    }
    ByteBuffer lengths = rowLengths.since(lengthsStart);
    ByteBuffer rows = in.since(start);
    byte[] emptySections = new byte[header.isLarge() ? 16 : 12];
    ByteBuffer psd =
        ByteBuffer.allocate(28 + emptySections.length + lengths.limit() + rows.limit());
    psd.put("8BPS".getBytes(ISO_8859_1)).putShort((short) (header.isLarge() ? 2 : 1));
    psd.put(new byte[6]).putShort((short) 1).putInt(header.height()).putInt(header.width());
    psd.putShort((short) header.depth()).putShort((short) PsdHeader.GREY).put(emptySections);
    return psd.putShort((short) compression).put(lengths).put(rows).array();
  }

  /** The reader would silently cut off a run that overshoots its row. */
  private void checkRow(ByteReader packed) throws IOException {
    for (int left = header.width() * header.depth() / 8; left > 0; ) {
      Decoding.require(packed.remaining() >= 2, "a row is too short");
      int code = (byte) packed.u8();
      if (code != Byte.MIN_VALUE) {
        left -= Math.abs(code) + 1;
        Decoding.require(left >= 0, "a row is too long");
        packed.skip(code < 0 ? 1 : code + 1);
      }
    }
  }
}
