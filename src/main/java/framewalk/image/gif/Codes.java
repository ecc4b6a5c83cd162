package framewalk.image.gif;

import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * A compressed picture that is not yet packed into bits. The codes are those for a palette of 256,
 * and are renumbered once it is known where in the file's table each colour will be.
 */
final class Codes {
  static final int RESTART = 256;
  static final int FIRST_STRING = 258;
  static final int LIMIT = 4096;

  private static final int END = 257;
  private static final int WIDEST = 12;
  private static final int BLOCK = 255;

  private final char[] codes;
  private final BitSet colors = new BitSet();

  Codes(char[] codes) {
    this.codes = codes;
    boolean[] used = new boolean[LIMIT];
    for (char code : codes) {
      used[code] = true;
    }
    for (int index = 0; index < RESTART; index++) {
      colors.set(index, used[index]);
    }
  }

  /** The {@link GifPalette} indexes that the picture uses. */
  BitSet colors() {
    return (BitSet) colors.clone();
  }

  /** About how many bits it takes if its colours come first in the table. */
  long cost() {
    int codeSize = codeSizeFor(colors.cardinality() - 1);
    long bits = (long) WIDEST * codes.length;
    for (int width = codeSize + 1; width < WIDEST; width++) {
      bits -= Math.min(codes.length, (1 << width) - (1 << codeSize));
    }
    return bits;
  }

  /** A frame's data, given each palette index's place in the table: the code size, then blocks. */
  byte[] pack(int[] places) {
    int highest = 0;
    for (int index = colors.nextSetBit(0); index >= 0; index = colors.nextSetBit(index + 1)) {
      highest = Math.max(highest, places[index]);
    }
    int codeSize = codeSizeFor(highest);
    byte[] packed = new byte[(int) ((codes.length + 2L) * WIDEST / 8)];
    int length = packInto(packed, places, codeSize);
    ByteBuffer data = ByteBuffer.allocate(length + (length + BLOCK - 1) / BLOCK + 2);
    data.put((byte) codeSize);
    for (int at = 0; at < length; at += BLOCK) {
      int count = Math.min(BLOCK, length - at);
      data.put((byte) count).put(packed, at, count);
    }
    return data.array();
  }

  private int packInto(byte[] packed, int[] places, int codeSize) {
    int restart = 1 << codeSize;
    int width = codeSize + 1;
    int known = 0;
    int length = 0;
    int pending = 0;
    int pendingBits = 0;
    for (int i = 0; i <= codes.length; i++) {
      int code = i < codes.length ? codes[i] : END;
      pending |= (code < RESTART ? places[code] : code - RESTART + restart) << pendingBits;
      for (pendingBits += width; pendingBits >= 8; pendingBits -= 8) {
        packed[length++] = (byte) pending;
        pending >>>= 8;
      }
      // The decoder learns a string from every code but the first, and widens as its table grows.
      if (code == RESTART) {
        known = restart + 1;
        width = codeSize + 1;
      } else if (++known == 1 << width && width < WIDEST) {
        width++;
      }
    }
    if (pendingBits > 0) {
      packed[length++] = (byte) pending;
    }
    return length;
  }

  private static int codeSizeFor(int highestIndex) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(highestIndex | 0b11);
  }
}
