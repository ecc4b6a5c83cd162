package framewalk.image.ase;

import static framewalk.image.codec.Decoding.UNPACKABLE;
import static framewalk.image.codec.Decoding.require;

import framewalk.task.Cancellation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Rows of pixels or tiles, as the file stores them. They are unpacked one at a time, so a cel takes
 * no memory however large it claims to be.
 *
 * @param depth the bytes of one pixel or tile
 */
record Raster(int width, int height, int depth, ByteBuffer data, boolean compressed) {
  /** No zlib stream grows by more. */
  private static final int GREATEST_INFLATION = 1032;

  static Raster raw(int width, int height, int depth, ByteBuffer data) throws IOException {
    require((long) width * height * depth <= data.remaining(), "a cel lacks some of its pixels");
    return new Raster(width, height, depth, data, /* compressed= */ false);
  }

  static Raster zlib(int width, int height, int depth, ByteBuffer data) throws IOException {
    long most = (long) data.remaining() * GREATEST_INFLATION;
    require((long) width * height * depth <= most, UNPACKABLE);
    return new Raster(width, height, depth, data, /* compressed= */ true);
  }

  long area() {
    return (long) width * height;
  }

  interface RowAction {
    /** The array is used again for the next row. */
    void accept(int y, byte[] row);
  }

  void forEachRow(RowAction action) throws IOException {
    ByteBuffer source = data.duplicate();
    byte[] row = new byte[width * depth];
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(source);
      for (int y = 0; y < height; y++) {
        Cancellation.stopIfInterrupted();
        if (compressed) {
          fill(row, inflater);
        } else {
          source.get(row);
        }
        action.accept(y, row);
      }
      if (compressed) {
        // One step more reaches the checksum.
        inflater.inflate(new byte[1]);
      }
    } catch (DataFormatException e) {
      throw new IOException(UNPACKABLE, e);
    } finally {
      inflater.end();
    }
  }

  private static void fill(byte[] row, Inflater inflater) throws DataFormatException, IOException {
    int filled = 0;
    while (filled < row.length) {
      int count = inflater.inflate(row, filled, row.length - filled);
      require(count > 0, UNPACKABLE);
      filled += count;
    }
  }
}
