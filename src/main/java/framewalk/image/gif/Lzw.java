package framewalk.image.gif;

import java.util.Arrays;

/**
 * GIF's compression. One instance serves many pictures in turn, to spare making its table again.
 *
 * <p>A full table is not thrown away at once, as is usual, but kept while it does better than it
 * has on average since it was begun: a new one could be expected to do no more than that.
 */
final class Lzw {
  /** How many codes a full table is judged by at a time. */
  private static final int TRIAL = 64;

  /** The code of each known string, or 0, at the {@link #placeOf} its last index and the rest. */
  private final char[] table = new char[256 * Codes.LIMIT];

  private final int[] placeOfCode = new int[Codes.LIMIT];
  private int nextCode = Codes.FIRST_STRING;
  private char[] codes = new char[1 << 12];
  private int count;

  // Where the table was begun, in the picture and in the codes, and where its latest trial was.
  private long tablePixel;
  private int tableCode;
  private long trialPixel;
  private int trialCodes;

  /**
   * Compresses the picture, enlarged.
   *
   * @param alternative looks the same on the canvas; its pixel is taken wherever that makes a known
   *     string longer
   */
  Codes compress(Indexed picture, Indexed alternative, int scale) {
    count = 0;
    startTable(0);
    byte[] row = new byte[picture.size().width() * scale];
    byte[] otherRow = new byte[row.length];
    int string = picture.indexes()[0] & 0xFF;
    for (int y = 0; y < picture.size().height() * scale; y++) {
      if (y % scale == 0) {
        picture.enlargeRow(y / scale, scale, row);
        alternative.enlargeRow(y / scale, scale, otherRow);
      }
      string = compressRow(row, otherRow, string, (long) y * row.length);
    }
    put(string);
    return new Codes(Arrays.copyOf(codes, count));
  }

  /** Takes and returns the code of the string that is matched so far. */
  private int compressRow(byte[] row, byte[] otherRow, int matched, long rowPixel) {
    int string = matched;
    for (int x = rowPixel == 0 ? 1 : 0; x < row.length; x++) {
      int longer = table[placeOf(string, row[x])];
      if (longer == 0) {
        longer = table[placeOf(string, otherRow[x])];
      }
      if (longer == 0) {
        put(string);
        learn(placeOf(string, row[x]), rowPixel + x);
        longer = row[x] & 0xFF;
      }
      string = longer;
    }
    return string;
  }

  private static int placeOf(int string, byte index) {
    return (index & 0xFF) * Codes.LIMIT + string;
  }

  private void learn(int place, long pixel) {
    if (nextCode < Codes.LIMIT) {
      placeOfCode[nextCode] = place;
      table[place] = (char) nextCode++;
      trialPixel = pixel;
    } else if (++trialCodes == TRIAL) {
      double lately = (double) (pixel - trialPixel) / TRIAL;
      double overall = (double) (pixel - tablePixel) / (count - tableCode);
      trialCodes = 0;
      trialPixel = pixel;
      if (lately < overall) {
        startTable(pixel);
      }
    }
  }

  private void startTable(long pixel) {
    for (int code = Codes.FIRST_STRING; code < nextCode; code++) {
      table[placeOfCode[code]] = 0;
    }
    put(Codes.RESTART);
    nextCode = Codes.FIRST_STRING;
    tablePixel = pixel;
    tableCode = count;
    trialCodes = 0;
  }

  private void put(int code) {
    if (count == codes.length) {
      codes = Arrays.copyOf(codes, 2 * count);
    }
    codes[count++] = (char) code;
  }
}
