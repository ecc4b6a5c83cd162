package framewalk.image;

import framewalk.render.Pixels;
import java.io.IOException;

/** Decodes a BMP's rows, plain or run-length coded. */
final class BmpDecoder {
  // What a run of length zero is followed by.
  private static final int END_OF_ROW = 0;
  private static final int END_OF_PICTURE = 1;
  private static final int JUMP = 2;

  private final BmpHeader header;
  private final ByteReader in;
  private final Pixels picture;
  private long column;
  private long row;

  private BmpDecoder(BmpHeader header, ByteReader in) {
    this.header = header;
    this.in = in;
    this.picture = new Pixels(header.width(), header.height());
  }

  static Pixels decode(byte[] bytes) throws IOException {
    BmpHeader header = new BmpHeader(bytes);
    ByteReader in = ByteReader.littleEndian(bytes);
    in.skip(header.pixelsStart());
    if (header.isRunLength()) {
      return new BmpDecoder(header, in).readRuns();
    }
    long rowLength = ((long) header.width() * header.depth() + 31) / 32 * 4;
    in.need(rowLength * header.height());
    return new BmpDecoder(header, in).readRows((int) rowLength);
  }

  private Pixels readRows(int rowLength) throws IOException {
    for (int stored = 0; stored < header.height(); stored++) {
      Decoding.stopIfInterrupted();
      readRow(in.bytes(rowLength), header.y(stored));
    }
    return picture;
  }

  private void readRow(byte[] bytes, int y) throws IOException {
    ByteReader values = ByteReader.littleEndian(bytes);
    int depth = header.depth();
    for (int x = 0; x < header.width(); x++) {
      int value =
          depth <= 8 ? Decoding.packedSample(bytes, x, depth) : values.lowByteFirst(depth / 8);
      picture.set(x, y, header.color(value));
    }
  }

  /** Pixels that the runs skip stay transparent, as in browsers. */
  private Pixels readRuns() throws IOException {
    while (true) {
      Decoding.stopIfInterrupted();
      int count = in.u8();
      int value = in.u8();
      if (count > 0) {
        put(new byte[] {(byte) value}, count);
      } else if (value == END_OF_ROW) {
        column = 0;
        row++;
      } else if (value == END_OF_PICTURE) {
        return picture;
      } else if (value == JUMP) {
        column += in.u8();
        row += in.u8();
      } else {
        put(in.bytes((value * header.depth() + 15) / 16 * 2), value);
      }
    }
  }

  /** Draws so many pixels from the packed indices, going round them as often as it takes. */
  private void put(byte[] indices, int count) throws IOException {
    Decoding.require(row < header.height(), "it has too many rows");
    int available = indices.length * 8 / header.depth();
    // Some writers code a row's padding too.
    for (int i = 0; i < count && column < header.width(); i++) {
      int index = Decoding.packedSample(indices, i % available, header.depth());
      picture.set((int) column++, header.y((int) row), header.color(index));
    }
  }
}
