package framewalk.image.png;

/**
 * PNG's row filters, which store each byte as its difference from a guess made from its neighbours.
 * The stride is the distance in bytes to the same sample of the pixel on the left.
 */
final class PngFilter {
  static final int NONE = 0;
  static final int SUB = 1;
  static final int UP = 2;
  static final int AVERAGE = 3;
  static final int PAETH = 4;

  private PngFilter() {}

  /** Turns the differences in the row back into samples. */
  static void undo(int filter, byte[] row, byte[] above, int stride) {
    switch (filter) {
      case SUB -> undoSub(row, stride);
      case UP -> undoUp(row, above, row.length);
      case AVERAGE -> undoAverage(row, above, stride);
      case PAETH -> undoPaeth(row, above, stride);
      default -> {}
    }
  }

  static void applyPaeth(byte[] row, byte[] above, int stride, byte[] differences) {
    for (int i = 0; i < stride; i++) {
      differences[i] = (byte) (row[i] - above[i]);
    }
    for (int i = stride; i < row.length; i++) {
      differences[i] = (byte) (row[i] - paeth(row[i - stride], above[i], above[i - stride]));
    }
  }

  private static void undoSub(byte[] row, int stride) {
    for (int i = stride; i < row.length; i++) {
      row[i] += row[i - stride];
    }
  }

  private static void undoUp(byte[] row, byte[] above, int length) {
    for (int i = 0; i < length; i++) {
      row[i] += above[i];
    }
  }

  private static void undoAverage(byte[] row, byte[] above, int stride) {
    for (int i = 0; i < row.length; i++) {
      int left = i < stride ? 0 : row[i - stride] & 0xFF;
      row[i] += (byte) ((left + (above[i] & 0xFF)) >> 1);
    }
  }

  private static void undoPaeth(byte[] row, byte[] above, int stride) {
    undoUp(row, above, stride);
    for (int i = stride; i < row.length; i++) {
      row[i] += paeth(row[i - stride], above[i], above[i - stride]);
    }
  }

  /** The neighbour nearest to {@code left + up - corner}. */
  static byte paeth(byte left, byte up, byte corner) {
    int across = (up & 0xFF) - (corner & 0xFF);
    int down = (left & 0xFF) - (corner & 0xFF);
    int fromLeft = Math.abs(across);
    int fromUp = Math.abs(down);
    int fromCorner = Math.abs(across + down);
    byte nearer = fromUp <= fromCorner ? up : corner;
    return fromLeft <= Math.min(fromUp, fromCorner) ? left : nearer;
  }
}
