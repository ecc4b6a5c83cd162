package framewalk.image.gif;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * GIF's compression. One instance serves many pictures in turn, to spare making its table again.
 *
 * <p>A full table is not thrown away at once, as is usual, but kept while it does better than it
 * did on average when it was being built: a new one could be expected to do no more than that.
 */
final class Lzw {
  private static final int CODES = 4096;
  private static final int WIDEST_CODE = 12;

  /** How many codes a full table is judged by at a time. */
  private static final int TRIAL = 64;

  /** The code of each known string, or 0, at the place given by its last index and the rest. */
  private final short[] table = new short[256 * CODES];

  private final int[] placeOfCode = new int[CODES];
  private int clearCode;
  private int nextCode;
  private int codeWidth;

  private byte[] packed = new byte[1 << 12];
  private int length;
  private int pendingBits;
  private int pendingCount;

  // Positions in the picture and in the output: where the table was begun, and its latest trial.
  private long tablePixel;
  private long tableByte;
  private long trialPixel;
  private int trialCodes;

  /** A frame's data, enlarged: the code size and then the sub-blocks. */
  byte[] compress(Indexed picture, int scale) {
    int codeSize = codeSizeFor(picture.indexes());
    length = 0;
    forgetStrings();
    clearCode = 1 << codeSize;
    codeWidth = codeSize + 1;
    startTable(0);

    int width = picture.size().width();
    byte[] row = new byte[width * scale];
    int string = picture.indexes()[0] & 0xFF;
    for (int y = 0; y < picture.size().height() * scale; y++) {
      if (y % scale == 0) {
        enlarge(picture.indexes(), y / scale * width, scale, row);
      }
      string = compressRow(row, y == 0 ? 1 : 0, string, (long) y * row.length);
    }
    put(string);
    widenIfDue();
    put(clearCode + 1);
    flush();
    return subBlocks(codeSize);
  }

  private static int codeSizeFor(byte[] indexes) {
    int bits = 0b11;
    for (int at = 0; at < indexes.length && bits < 0x80; at++) {
      bits |= indexes[at] & 0xFF;
    }
    return Integer.SIZE - Integer.numberOfLeadingZeros(bits);
  }

  private static void enlarge(byte[] indexes, int from, int scale, byte[] row) {
    if (scale == 1) {
      System.arraycopy(indexes, from, row, 0, row.length);
      return;
    }
    for (int x = 0, at = from; x < row.length; at++) {
      for (int end = x + scale; x < end; x++) {
        row[x] = indexes[at];
      }
    }
  }

  /** Takes and returns the code of the string that is matched so far. */
  private int compressRow(byte[] row, int from, int matched, long rowPixel) {
    int string = matched;
    for (int x = from; x < row.length; x++) {
      int index = row[x] & 0xFF;
      // The offset keeps the strings that differ only in their last index off one cache set.
      int place = index * CODES + ((string + 37 * index) & (CODES - 1));
      int longer = table[place];
      if (longer == 0) {
        put(string);
        learn(place, rowPixel + x);
        string = index;
      } else {
        string = longer;
      }
    }
    return string;
  }

  private void learn(int place, long pixel) {
    if (nextCode < CODES) {
      widenIfDue();
      placeOfCode[nextCode] = place;
      table[place] = (short) nextCode++;
      trialPixel = pixel;
    } else if (++trialCodes == TRIAL) {
      double lately = (double) (pixel - trialPixel) / (TRIAL * WIDEST_CODE / 8);
      double overall = (double) (pixel - tablePixel) / (length - tableByte);
      trialCodes = 0;
      trialPixel = pixel;
      if (lately < overall) {
        forgetStrings();
        startTable(pixel);
      }
    }
  }

  private void widenIfDue() {
    if (nextCode == 1 << codeWidth && codeWidth < WIDEST_CODE) {
      codeWidth++;
    }
  }

  private void forgetStrings() {
    for (int code = clearCode + 2; code < nextCode; code++) {
      table[placeOfCode[code]] = 0;
    }
  }

  private void startTable(long pixel) {
    put(clearCode);
    codeWidth = Integer.numberOfTrailingZeros(clearCode) + 1;
    nextCode = clearCode + 2;
    tablePixel = pixel;
    tableByte = length;
    trialCodes = 0;
  }

  private void put(int code) {
    if (length + 3 > packed.length) {
      packed = Arrays.copyOf(packed, 2 * packed.length);
    }
    pendingBits |= code << pendingCount;
    for (pendingCount += codeWidth; pendingCount >= 8; pendingCount -= 8) {
      packed[length++] = (byte) pendingBits;
      pendingBits >>>= 8;
    }
  }

  private void flush() {
    if (pendingCount > 0) {
      packed[length++] = (byte) pendingBits;
    }
    pendingBits = 0;
    pendingCount = 0;
  }

  private byte[] subBlocks(int codeSize) {
    ByteBuffer data = ByteBuffer.allocate(length + (length + 254) / 255 + 2).put((byte) codeSize);
    for (int at = 0; at < length; at += 255) {
      int count = Math.min(255, length - at);
      data.put((byte) count).put(packed, at, count);
    }
    return data.array();
  }
}
