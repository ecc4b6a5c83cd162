package framewalk.image.gif;

import framewalk.image.codec.BitReader;
import framewalk.image.codec.Decoding;
import java.io.IOException;

/**
 * Unpacks a frame's palette indices. The JDK's reader takes only whole files, and says nothing when
 * the rows run out early.
 */
final class LzwDecoder {
  private static final int NONE = -1;

  private final BitReader bits;
  private final int codeSize;
  private final int restart;

  // Each code stands for the string of an earlier code, and one more index.
  private final int[] prefixes = new int[Codes.LIMIT];
  private final int[] suffixes = new int[Codes.LIMIT];
  private int nextCode;
  private int width;
  private int previous;

  /** The latest code's string, last index first. Those below {@link #waiting} are still to come. */
  private final int[] string = new int[Codes.LIMIT];

  private int waiting;
  private int firstIndex;

  LzwDecoder(int codeSize, byte[] packed) {
    this.codeSize = codeSize;
    bits = new BitReader(packed);
    restart = 1 << codeSize;
    startTable();
  }

  int nextIndex() throws IOException {
    while (waiting == 0) {
      int code = bits.read(width);
      if (code == restart) {
        startTable();
      } else {
        expand(code);
      }
    }
    return string[--waiting];
  }

  private void startTable() {
    nextCode = restart + 2;
    width = codeSize + 1;
    previous = NONE;
  }

  private void expand(int code) throws IOException {
    // A code may be used just before it is learnt: it is the previous string and its first index.
    boolean isNew = code == nextCode && previous != NONE;
    Decoding.require(code != restart + 1 && (code < nextCode || isNew), Decoding.UNPACKABLE);
    if (isNew) {
      string[waiting++] = firstIndex;
    }
    for (firstIndex = isNew ? previous : code; firstIndex > restart; ) {
      string[waiting++] = suffixes[firstIndex];
      firstIndex = prefixes[firstIndex];
    }
    string[waiting++] = firstIndex;
    if (previous != NONE && nextCode < Codes.LIMIT) {
      prefixes[nextCode] = previous;
      suffixes[nextCode++] = firstIndex;
      width += nextCode == 1 << width && nextCode < Codes.LIMIT ? 1 : 0;
    }
    previous = code;
  }
}
