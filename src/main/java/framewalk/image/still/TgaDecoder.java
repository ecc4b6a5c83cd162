package framewalk.image.still;

import framewalk.image.codec.ByteReader;
import framewalk.image.codec.Decoding;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.util.Arrays;

/** Decodes a TGA: true colour, grey or indexed, plain or in runs, starting at any corner. */
public final class TgaDecoder {
  private static final int LONGEST_RUN = 128;

  private final ByteReader in;
  private final TgaHeader header;
  private final int[] palette;

  private TgaDecoder(ByteReader in) throws IOException {
    this.in = in;
    header = TgaHeader.read(in);
    Decoding.checkSize(header.width(), header.height());
    in.skip(header.idLength());
    palette = new int[header.hasPalette() ? header.paletteLength() : 0];
    for (int i = 0; i < palette.length; i++) {
      palette[i] = trueColor(readValue(header.paletteDepth()), header.paletteDepth());
    }
  }

  public static Pixels decode(byte[] bytes) throws IOException {
    return new TgaDecoder(ByteReader.littleEndian(bytes)).readPicture();
  }

  private Pixels readPicture() throws IOException {
    int count = header.width() * header.height();
    // A false size is found before any memory is taken for it.
    in.need(header.isRunLength() ? 2L * (count / LONGEST_RUN) : count);
    Pixels picture = new Pixels(header.width(), header.height());
    // A run may carry on into the next row.
    int leftInPacket = header.isRunLength() ? 0 : count;
    boolean repeats = false;
    int color = 0;
    for (int row = 0; row < picture.height(); row++) {
      Cancellation.stopIfInterrupted();
      int y = header.startsAtTop() ? row : picture.height() - 1 - row;
      for (int column = 0; column < picture.width(); column++, leftInPacket--) {
        if (leftInPacket == 0) {
          int packet = in.u8();
          leftInPacket = packet % LONGEST_RUN + 1;
          repeats = packet >= LONGEST_RUN;
          color = readColor();
        } else if (!repeats) {
          color = readColor();
        }
        picture.set(header.startsAtRight() ? picture.width() - 1 - column : column, y, color);
      }
    }
    // Many writers store alpha without declaring it, and others fill the same byte with zero.
    int[] argb = picture.argb();
    if (header.alphaBits() == 0 && Arrays.stream(argb).allMatch(each -> each >>> 24 == 0)) {
      Arrays.setAll(argb, i -> Decoding.OPAQUE | argb[i]);
    }
    return picture;
  }

  private int readColor() throws IOException {
    int value = readValue(header.depth());
    return switch (header.kind()) {
      case TgaHeader.INDEXED -> {
        int index = value - header.paletteStart();
        Decoding.require(index >= 0 && index < palette.length, "a colour is not in its palette");
        yield palette[index];
      }
      case TgaHeader.GREY -> Decoding.grey(header.depth() == 16 ? value >> 8 : 255, value & 0xFF);
      default -> trueColor(value, header.depth());
    };
  }

  private int readValue(int depth) throws IOException {
    return in.lowByteFirst((depth + 7) / 8);
  }

  private int trueColor(int value, int depth) {
    if (depth > 16) {
      return depth == 32 ? value : Decoding.OPAQUE | value;
    }
    boolean transparent = depth == 16 && header.alphaBits() > 0 && value < 0x8000;
    return Decoding.argb(
        transparent ? 0 : 255,
        Decoding.toEightBits((value >> 10) & 31, 5),
        Decoding.toEightBits((value >> 5) & 31, 5),
        Decoding.toEightBits(value & 31, 5));
  }
}
