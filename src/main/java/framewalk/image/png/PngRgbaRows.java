package framewalk.image.png;

import java.nio.ByteBuffer;

/**
 * Undoes the filters of 8-bit RGBA, which nearly every sheet is, a whole pixel at a time. That is
 * three times as fast as {@link PngFilter}'s byte at a time before Java has optimised either.
 */
final class PngRgbaRows {
  private static final int TOP_BITS = 0x80808080;

  private int[] row;
  private int[] above;

  PngRgbaRows(int width) {
    row = new int[width];
    above = new int[width];
  }

  /** Fills {@code colors} with the next row, given as it is stored. */
  void next(int filter, ByteBuffer stored, int[] colors) {
    int[] spare = above;
    above = row;
    row = spare;
    stored.asIntBuffer().get(row);
    switch (filter) {
      case PngFilter.SUB -> undoSub(row);
      case PngFilter.UP -> undoUp(row, above);
      case PngFilter.AVERAGE -> undoAverage(row, above);
      case PngFilter.PAETH -> undoPaeth(row, above);
      default -> {}
    }
    toArgb(row, colors);
  }

  private static void toArgb(int[] rgba, int[] colors) {
    for (int x = 0; x < colors.length; x++) {
      colors[x] = rgba[x] >>> 8 | rgba[x] << 24;
    }
  }

  private static void undoSub(int[] row) {
    for (int x = 1; x < row.length; x++) {
      row[x] = sum(row[x], row[x - 1]);
    }
  }

  private static void undoUp(int[] row, int[] above) {
    for (int x = 0; x < row.length; x++) {
      row[x] = sum(row[x], above[x]);
    }
  }

  private static void undoAverage(int[] row, int[] above) {
    int left = 0;
    for (int x = 0; x < row.length; x++) {
      int mean = (left & above[x]) + ((left ^ above[x]) >>> 1 & ~TOP_BITS);
      left = sum(row[x], mean);
      row[x] = left;
    }
  }

  private static void undoPaeth(int[] row, int[] above) {
    int left = 0;
    int corner = 0;
    for (int x = 0; x < row.length; x++) {
      int up = above[x];
      // In flat colour, which is most of a sheet, the guess is plain.
      int guess = left == corner ? up : up == corner ? left : paeth(left, up, corner);
      left = sum(row[x], guess);
      row[x] = left;
      corner = up;
    }
  }

  private static int paeth(int left, int up, int corner) {
    int guess = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 8) {
      guess |=
          (PngFilter.paeth((byte) (left >> shift), (byte) (up >> shift), (byte) (corner >> shift))
                  & 0xFF)
              << shift;
    }
    return guess;
  }

  /** Byte by byte, with no carry from one into the next. */
  private static int sum(int one, int other) {
    return ((one & ~TOP_BITS) + (other & ~TOP_BITS)) ^ ((one ^ other) & TOP_BITS);
  }
}
