package framewalk.image.imageio;

import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.image.codec.ImageIoDecoder;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Decodes a TGA with the TwelveMonkeys reader, and makes up for what that misreads or rejects: rows
 * that start at the right, grey with alpha, undeclared alpha, and palettes that are 16-bit or start
 * above zero.
 */
public final class TgaDecoder {
  private static final int HEADER_LENGTH = 18;
  private static final int LONGEST_RUN = 128;

  /** The reader unpacks runs beyond the last one, by a buffer's worth. */
  private static final int LOOK_AHEAD = 1 << 15;

  private TgaDecoder() {}

  public static Pixels decode(byte[] bytes) throws IOException {
    ByteReader in = ByteReader.littleEndian(bytes);
    TgaHeader header = TgaHeader.read(in);
    Decoding.checkSize(header.width(), header.height());
    in.skip(header.idLength());
    int[] palette = readPalette(in, header);
    byte[] bare = bareFile(header, pixelData(in, header));
    BufferedImage image = ImageIoDecoder.read(new TGAImageReaderSpi().createReaderInstance(), bare);
    Pixels picture =
        header.kind() == TgaHeader.RGB
            ? ImageIoDecoder.toPixels(image)
            : fromOneBand(image, header, palette);
    if (header.startsAtRight()) {
      mirror(picture);
    }
    // Many writers store alpha without declaring it, and others fill the same byte with zero.
    int[] argb = picture.argb();
    if (header.alphaBits() == 0 && Arrays.stream(argb).allMatch(color -> color >>> 24 == 0)) {
      Arrays.setAll(argb, i -> Decoding.OPAQUE | argb[i]);
    }
    return picture;
  }

  private static int[] readPalette(ByteReader in, TgaHeader header) throws IOException {
    int[] palette = new int[header.hasPalette() ? header.paletteLength() : 0];
    int depth = header.paletteDepth();
    for (int i = 0; i < palette.length; i++) {
      int value = in.lowByteFirst((depth + 7) / 8);
      if (depth > 16) {
        palette[i] = depth == 32 ? value : Decoding.OPAQUE | value;
      } else {
        boolean transparent = depth == 16 && header.alphaBits() > 0 && value < 0x8000;
        palette[i] =
            Decoding.argb(
                transparent ? 0 : 255,
                Decoding.toEightBits((value >> 10) & 31, 5),
                Decoding.toEightBits((value >> 5) & 31, 5),
                Decoding.toEightBits(value & 31, 5));
      }
    }
    return palette;
  }

  /** Finds a file that is cut short before any memory is taken for its pixels. */
  private static ByteBuffer pixelData(ByteReader in, TgaHeader header) throws IOException {
    long pixelLength = (header.depth() + 7L) / 8;
    int left = header.width() * header.height();
    if (!header.isRunLength()) {
      return in.slice(left * pixelLength);
    }
    int start = in.position();
    while (left > 0) {
      int packet = in.u8();
      int count = Math.min(left, packet % LONGEST_RUN + 1);
      in.skip(pixelLength * (packet >= LONGEST_RUN ? 1 : count));
      left -= count;
    }
    return in.since(start);
  }

  /** The same pixels under a header that the reader takes: palette indices pass for greys. */
  private static byte[] bareFile(TgaHeader header, ByteBuffer data) {
    int kind = header.kind() == TgaHeader.RGB ? TgaHeader.RGB : TgaHeader.GREY;
    int alphaBits =
        switch (header.depth()) {
          case 32 -> 8;
          case 16 -> header.alphaBits();
          default -> 0;
        };
    ByteBuffer tga =
        ByteBuffer.allocate(HEADER_LENGTH + data.remaining() + LOOK_AHEAD)
            .order(ByteOrder.LITTLE_ENDIAN);
    tga.putShort((short) 0).put((byte) (header.isRunLength() ? TgaHeader.RUN_LENGTH | kind : kind));
    tga.put(new byte[9]).putShort((short) header.width()).putShort((short) header.height());
    tga.put((byte) (header.depth() == 15 ? 16 : header.depth()));
    tga.put((byte) (header.startsAtTop() ? TgaHeader.FROM_TOP | alphaBits : alphaBits));
    return tga.put(data).array();
  }

  private static Pixels fromOneBand(BufferedImage image, TgaHeader header, int[] palette)
      throws IOException {
    Pixels picture = new Pixels(header.width(), header.height());
    int[] row = new int[picture.width()];
    for (int y = 0; y < picture.height(); y++) {
      Cancellation.stopIfInterrupted();
      image.getRaster().getSamples(0, y, row.length, 1, 0, row);
      for (int x = 0; x < row.length; x++) {
        if (header.kind() == TgaHeader.INDEXED) {
          int index = row[x] - header.paletteStart();
          Decoding.require(index >= 0 && index < palette.length, "a colour is not in its palette");
          picture.set(x, y, palette[index]);
        } else {
          picture.set(x, y, Decoding.grey(header.depth() == 16 ? row[x] >> 8 : 255, row[x] & 0xFF));
        }
      }
    }
    return picture;
  }

  private static void mirror(Pixels picture) {
    for (int y = 0; y < picture.height(); y++) {
      for (int left = 0, right = picture.width() - 1; left < right; left++, right--) {
        int color = picture.get(left, y);
        picture.set(left, y, picture.get(right, y));
        picture.set(right, y, color);
      }
    }
  }
}
