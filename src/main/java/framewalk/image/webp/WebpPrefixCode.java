package framewalk.image.webp;

import static framewalk.image.codec.Decoding.UNPACKABLE;
import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.BitReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A canonical Huffman code of lossless WebP, which is given by the length of each symbol's code.
 */
final class WebpPrefixCode {
  private static final int LONGEST = 15;
  private static final int[] LENGTH_ORDER = {
    17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
  };
  private static final int REPEAT_LAST = 16;
  private static final int FEW_ZEROS = 17;

  private final int[] countOfLength = new int[LONGEST + 1];

  /** In the order of their codes: by length, and within a length by value. */
  private final int[] symbols;

  private WebpPrefixCode(int[] lengths) throws IOException {
    symbols =
        IntStream.range(0, lengths.length)
            .filter(symbol -> lengths[symbol] > 0)
            .boxed()
            .sorted(Comparator.comparingInt(symbol -> lengths[symbol]))
            .mapToInt(Integer::intValue)
            .toArray();
    long used = 0;
    for (int symbol : symbols) {
      countOfLength[lengths[symbol]]++;
      used += 1L << (LONGEST - lengths[symbol]);
    }
    require(symbols.length == 1 || used == 1 << LONGEST, UNPACKABLE);
  }

  static WebpPrefixCode read(BitReader in, int alphabetSize) throws IOException {
    int[] lengths = new int[alphabetSize];
    if (in.readFlag()) {
      boolean hasSecond = in.readFlag();
      int first = in.read(in.readFlag() ? 8 : 1);
      int second = hasSecond ? in.read(8) : first;
      require(Math.max(first, second) < alphabetSize, UNPACKABLE);
      lengths[first] = 1;
      lengths[second] = 1;
    } else {
      readLengths(in, lengths);
    }
    return new WebpPrefixCode(lengths);
  }

  /** The lengths are themselves run-length coded, under a smaller code. */
  private static void readLengths(BitReader in, int[] lengths) throws IOException {
    int[] innerLengths = new int[LENGTH_ORDER.length];
    int innerCount = 4 + in.read(4);
    for (int i = 0; i < innerCount; i++) {
      innerLengths[LENGTH_ORDER[i]] = in.read(3);
    }
    WebpPrefixCode inner = new WebpPrefixCode(innerLengths);
    int steps = in.readFlag() ? 2 + in.read(2 + 2 * in.read(3)) : lengths.length;
    int last = 8;
    for (int at = 0; at < lengths.length && steps > 0; steps--) {
      int step = inner.decode(in);
      if (step < REPEAT_LAST) {
        lengths[at++] = step;
        last = step == 0 ? last : step;
        continue;
      }
      int run =
          switch (step) {
            case REPEAT_LAST -> 3 + in.read(2);
            case FEW_ZEROS -> 3 + in.read(3);
            default -> 11 + in.read(7);
          };
      require(at + run <= lengths.length, UNPACKABLE);
      Arrays.fill(lengths, at, at + run, step == REPEAT_LAST ? last : 0);
      at += run;
    }
  }

  int decode(BitReader in) throws IOException {
    if (symbols.length == 1) {
      return symbols[0];
    }
    int shorter = 0;
    int rank = in.read(1);
    for (int length = 1; rank >= countOfLength[length]; length++) {
      shorter += countOfLength[length];
      rank = 2 * (rank - countOfLength[length]) + in.read(1);
    }
    return symbols[shorter + rank];
  }
}
