package framewalk.image;

import framewalk.model.Size;
import framewalk.render.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Inflates a PNG a row at a time, so that only the picture itself takes memory. ImageIO is not used
 * because its first read takes 174 ms against 24 ms here, and it is slower on large sheets too.
 */
final class PngDecoder {
  /** The pixels that one sweep over the picture holds: where they start, and how far apart. */
  private record Pass(int left, int top, int stepX, int stepY) {}

  private static final List<Pass> WHOLE = List.of(new Pass(0, 0, 1, 1));
  private static final List<Pass> ADAM7 =
      List.of(
          new Pass(0, 0, 8, 8),
          new Pass(4, 0, 8, 8),
          new Pass(0, 4, 4, 8),
          new Pass(2, 0, 4, 4),
          new Pass(0, 2, 2, 4),
          new Pass(1, 0, 2, 2),
          new Pass(0, 1, 1, 2));

  private final PngHeader header;
  private final PngColors colors;
  private final Iterator<ByteBuffer> data;
  private final Inflater inflater;

  private PngDecoder(PngFile file, Size size, List<ByteBuffer> data, Inflater inflater)
      throws IOException {
    this.header = file.header().withSize(size);
    this.colors = new PngColors(file);
    this.data = data.iterator();
    this.inflater = inflater;
  }

  /** The data is the pieces of one compressed stream: that of the picture, or of one frame. */
  static Pixels decode(PngFile file, Size size, List<ByteBuffer> data) throws IOException {
    Inflater inflater = new Inflater();
    try {
      return new PngDecoder(file, size, data, inflater).readPasses();
    } catch (DataFormatException e) {
      throw new IOException(Decoding.UNPACKABLE, e);
    } finally {
      inflater.end();
    }
  }

  private Pixels readPasses() throws IOException, DataFormatException {
    if (header.rowLength(header.width()) > Integer.MAX_VALUE) {
      throw Decoding.unsupported("a 16-bit PNG as wide as this");
    }
    Pixels picture = new Pixels(header.width(), header.height());
    for (Pass pass : header.interlaced() ? ADAM7 : WHOLE) {
      if (pass.left() < header.width()) {
        readPass(pass, picture);
      }
    }
    return picture;
  }

  private void readPass(Pass pass, Pixels picture) throws IOException, DataFormatException {
    int[] line = new int[(header.width() - pass.left() + pass.stepX() - 1) / pass.stepX()];
    byte[] filter = new byte[1];
    byte[] row = new byte[(int) header.rowLength(line.length)];
    byte[] above = new byte[row.length];
    PngRgbaRows rgba =
        header.colorType() == PngHeader.RGBA && header.depth() == 8
            ? new PngRgbaRows(line.length)
            : null;
    for (int y = pass.top(); y < header.height(); y += pass.stepY()) {
      Cancellation.stopIfInterrupted();
      inflate(filter);
      inflate(row);
      if (rgba != null) {
        rgba.next(filter[0], row, line);
      } else {
        PngFilter.undo(filter[0], row, above, (int) header.rowLength(1));
        colors.convert(row, line);
      }
      place(line, pass, y, picture);
      byte[] spare = above;
      above = row;
      row = spare;
    }
  }

  private static void place(int[] line, Pass pass, int y, Pixels picture) {
    if (pass.stepX() == 1) {
      System.arraycopy(line, 0, picture.argb(), y * picture.width(), line.length);
      return;
    }
    for (int i = 0; i < line.length; i++) {
      picture.set(pass.left() + i * pass.stepX(), y, line[i]);
    }
  }

  private void inflate(byte[] into) throws IOException, DataFormatException {
    for (int filled = 0; filled < into.length; ) {
      int count = inflater.inflate(into, filled, into.length - filled);
      if (count == 0) {
        Decoding.require(inflater.needsInput() && data.hasNext(), "some rows are missing");
        inflater.setInput(data.next().duplicate());
      }
      filled += count;
    }
  }
}
