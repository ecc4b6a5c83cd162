package framewalk.image.png;

import framewalk.image.codec.Decoding;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Inflates a PNG a few rows at a time, so that only the picture itself takes memory. ImageIO is not
 * used because its first read takes 174 ms against 24 ms here, and it is slower on large sheets
 * too.
 */
final class PngDecoder {
  /** The pixels that one sweep over the picture holds: where they start, and how far apart. */
  private record Pass(int left, int top, int stepX, int stepY) {}

  private static final int BAND_BYTES = 1 << 19;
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

  private final PngFile file;
  private final PngHeader header;
  private final PngColors colors;
  private final Iterator<ByteBuffer> data;
  private final Inflater inflater;

  private PngDecoder(PngFile file, Size size, List<ByteBuffer> data, Inflater inflater)
      throws IOException {
    this.file = file;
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
    if (header.rowLength(header.width()) > Integer.MAX_VALUE - 16) {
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

  /** While one band of rows is being inflated, another processor turns the last into colours. */
  private void readPass(Pass pass, Pixels picture) throws IOException, DataFormatException {
    Rows rows = new Rows(pass, picture);
    int stride = 1 + rows.row.length;
    int count = Math.max(0, (header.height() - pass.top() + pass.stepY() - 1) / pass.stepY());
    int band = Math.min(count, Math.max(1, BAND_BYTES / stride));
    byte[][] bands = new byte[band < count ? 2 : 1][band * stride];
    ForkJoinTask<?> converting = null;
    for (int first = 0; first < count; first += band) {
      Cancellation.stopIfInterrupted();
      byte[] stored = bands[first / band % 2];
      int length = Math.min(band, count - first) * stride;
      inflate(stored, length);
      for (int at = 0; at < length; at += stride) {
        Decoding.require(
            stored[at] >= PngFilter.NONE && stored[at] <= PngFilter.PAETH,
            "a row has an unknown filter");
      }
      if (converting != null) {
        converting.join();
      }
      if (first + band < count) {
        converting = ForkJoinTask.adapt(() -> rows.take(stored, length)).fork();
      } else {
        rows.take(stored, length);
      }
    }
  }

  /** Turns one pass's stored rows into the picture's pixels, in order. */
  private final class Rows {
    private final Pass pass;
    private final Pixels picture;
    private final int[] line;
    private final @Nullable PngRgbaRows rgba;
    private byte[] row;
    private byte[] above;
    private int y;

    Rows(Pass pass, Pixels picture) {
      this.pass = pass;
      this.picture = picture;
      line = new int[(header.width() - pass.left() + pass.stepX() - 1) / pass.stepX()];
      rgba =
          header.colorType() == PngHeader.RGBA && header.depth() == 8
              ? new PngRgbaRows(line.length)
              : null;
      row = new byte[(int) header.rowLength(line.length)];
      above = new byte[rgba == null ? row.length : 0];
      y = pass.top();
    }

    void take(byte[] stored, int length) {
      for (int at = 0; at < length; at += 1 + row.length, y += pass.stepY()) {
        if (rgba != null) {
          rgba.next(stored[at], ByteBuffer.wrap(stored, at + 1, row.length), line);
        } else {
          System.arraycopy(stored, at + 1, row, 0, row.length);
          PngFilter.undo(stored[at], row, above, (int) header.rowLength(1));
          colors.convert(row, line);
          byte[] spare = above;
          above = row;
          row = spare;
        }
        place(line, pass, y, picture);
      }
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

  private void inflate(byte[] into, int length) throws IOException, DataFormatException {
    for (int filled = 0; filled < length; ) {
      int count = inflater.inflate(into, filled, length - filled);
      if (count == 0) {
        file.requirePresent(inflater.needsInput() && data.hasNext(), "some rows are missing");
        inflater.setInput(data.next().duplicate());
      }
      filled += count;
    }
  }
}
