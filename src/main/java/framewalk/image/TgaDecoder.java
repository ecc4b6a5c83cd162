package framewalk.image;

import static framewalk.image.Decoding.OPAQUE;

import framewalk.render.Pixels;
import java.io.IOException;
import java.util.Arrays;

/** Decodes a TGA: indexed, grey or colour, plain or run-length coded, from any corner. */
final class TgaDecoder {
  private static final int LONGEST_RUN = 128;

  private final ByteReader in;
  private final TgaHeader header;
  private final int[] palette;

  // A packet of pixels may carry on into the next row.
  private int leftInPacket;
  private boolean packetRepeats;
  private int repeated;

  private TgaDecoder(ByteReader in) throws IOException {
    this.in = in;
    header = TgaHeader.read(in);
    in.skip(header.idLength());
    palette = new int[header.hasPalette() ? header.paletteLength() : 0];
    for (int i = 0; i < palette.length; i++) {
      palette[i] = color(readValue(header.paletteDepth()), header.paletteDepth());
    }
  }

  static Pixels decode(byte[] bytes) throws IOException {
    return new TgaDecoder(ByteReader.littleEndian(bytes)).readRows();
  }

  private Pixels readRows() throws IOException {
    int width = header.width();
    int height = header.height();
    Decoding.checkSize(width, height);
    in.need(width * height / (header.isRunLength() ? LONGEST_RUN : 1));
    Pixels picture = new Pixels(width, height);
    for (int row = 0; row < height; row++) {
      Decoding.stopIfInterrupted();
      int y = header.startsAtTop() ? row : height - 1 - row;
      for (int column = 0; column < width; column++) {
        int x = header.startsAtRight() ? width - 1 - column : column;
        picture.set(x, y, header.isRunLength() ? readFromPacket() : readPixel());
      }
    }
    // Many writers store alpha without declaring it, and others fill the same byte with zero.
    int[] argb = picture.argb();
    if (header.alphaBits() == 0 && Arrays.stream(argb).allMatch(color -> color >>> 24 == 0)) {
      Arrays.setAll(argb, i -> OPAQUE | argb[i]);
    }
    return picture;
  }

  private int readFromPacket() throws IOException {
    if (leftInPacket == 0) {
      int packet = in.u8();
      leftInPacket = packet % LONGEST_RUN + 1;
      packetRepeats = packet >= LONGEST_RUN;
      if (packetRepeats) {
        repeated = readPixel();
      }
    }
    leftInPacket--;
    return packetRepeats ? repeated : readPixel();
  }

  private int readPixel() throws IOException {
    int value = readValue(header.depth());
    return switch (header.kind()) {
      case TgaHeader.INDEXED -> lookUp(value - header.paletteStart());
      case TgaHeader.GREY -> Decoding.grey(header.depth() == 16 ? value >> 8 : 255, value & 0xFF);
      default -> color(value, header.depth());
    };
  }

  private int readValue(int depth) throws IOException {
    return in.lowByteFirst((depth + 7) / 8);
  }

  private int lookUp(int index) throws IOException {
    Decoding.require(index >= 0 && index < palette.length, "a colour is not in its palette");
    return palette[index];
  }

  private int color(int value, int depth) {
    if (depth > 16) {
      return depth == 32 ? value : OPAQUE | value;
    }
    boolean transparent = depth == 16 && header.alphaBits() > 0 && value < 0x8000;
    return Decoding.argb(
        transparent ? 0 : 255,
        Decoding.toEightBits((value >> 10) & 31, 5),
        Decoding.toEightBits((value >> 5) & 31, 5),
        Decoding.toEightBits(value & 31, 5));
  }
}
