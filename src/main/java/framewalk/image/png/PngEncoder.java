package framewalk.image.png;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import framewalk.model.FramewalkException;
import framewalk.render.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Encodes a picture as an 8-bit RGBA PNG, the kind that every engine loads. Every value is kept,
 * the colour under alpha 0 too, and the same picture always gives the same bytes.
 */
public final class PngEncoder {
  private static final int BYTES_A_PIXEL = 4;
  private static final int TRIAL_BANDS = 4;
  private static final int TRIAL_ROWS = 8;

  /** Above this size a picture is compressed less hard, since the wait would be felt. */
  private static final int LARGE_PIXELS = 1 << 20;

  private PngEncoder() {}

  public static byte[] encode(Pixels picture) {
    if (picture.argb().length == 0) {
      throw new FramewalkException("a PNG cannot be empty; make the picture at least 1×1");
    }
    ByteArrayOutputStream file = begin(picture.width(), picture.height());
    putChunk(file, "IDAT", compress(picture));
    return end(file);
  }

  /** A file with its signature and header. */
  static ByteArrayOutputStream begin(int width, int height) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(ByteBuffer.allocate(8).putLong(PngFile.SIGNATURE).array());
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    putChunk(file, "IHDR", header.put((byte) 8).put((byte) PngHeader.RGBA).array());
    return file;
  }

  static byte[] end(ByteArrayOutputStream file) {
    putChunk(file, "IEND", new byte[0]);
    return file.toByteArray();
  }

  static void putChunk(ByteArrayOutputStream file, String name, byte[] content) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + content.length);
    chunk.putInt(content.length).put(name.getBytes(ISO_8859_1)).put(content);
    file.writeBytes(chunk.putInt(PngFile.checksum(name, ByteBuffer.wrap(content))).array());
  }

  /** Pixel art packs best unfiltered and painted art filtered, so a few bands try both. */
  private static int betterFilter(Pixels picture) {
    long saved = 0;
    for (int band = 0; band < TRIAL_BANDS; band++) {
      int top = (int) ((2L * band + 1) * picture.height() / (2 * TRIAL_BANDS));
      int bottom = Math.min(top + TRIAL_ROWS, picture.height());
      saved += compress(picture, top, bottom, PngFilter.NONE).length;
      saved -= compress(picture, top, bottom, PngFilter.PAETH).length;
    }
    return saved > 0 ? PngFilter.PAETH : PngFilter.NONE;
  }

  static byte[] compress(Pixels picture) {
    return compress(picture, 0, picture.height(), betterFilter(picture));
  }

  private static byte[] compress(Pixels picture, int top, int bottom, int filter) {
    Deflater deflater = new Deflater(picture.argb().length > LARGE_PIXELS ? 4 : 6);
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(compressed, deflater, 1 << 14)) {
      writeRows(picture, top, bottom, filter, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return compressed.toByteArray();
  }

  private static void writeRows(Pixels picture, int top, int bottom, int filter, OutputStream out)
      throws IOException {
    int[] line = new int[picture.width()];
    byte[] row = new byte[BYTES_A_PIXEL * line.length];
    byte[] above = new byte[row.length];
    byte[] differences = new byte[row.length];
    for (int y = top; y < bottom; y++) {
      toRgba(picture, y, line);
      ByteBuffer.wrap(row).asIntBuffer().put(line);
      out.write(filter);
      if (filter == PngFilter.PAETH) {
        PngFilter.applyPaeth(row, above, BYTES_A_PIXEL, differences);
        out.write(differences);
        System.arraycopy(row, 0, above, 0, row.length);
      } else {
        out.write(row);
      }
    }
  }

  private static void toRgba(Pixels picture, int y, int[] line) {
    for (int x = 0; x < line.length; x++) {
      line[x] = Integer.rotateLeft(picture.get(x, y), 8);
    }
  }
}
