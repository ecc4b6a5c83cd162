package framewalk.slicing.grid;

import framewalk.analysis.Colors;
import framewalk.slicing.grid.art.CellSampling;
import framewalk.task.Cancellation;

/** How well the art matches itself when it is shifted along one axis. */
final class Repeats {
  /** Bounds on the work, which grows with the product of the two. */
  private static final int LONGEST_SHIFT = 4096;

  private static final int WINDOW = 2048;
  private static final int EDGE_CONTRAST = 12;

  /** The match of the silhouette. */
  final Curve shape;

  /** The match of the places where the art turns lighter or darker, which is far sharper. */
  final Curve edges;

  /** Each line is reduced to bits, so that one machine word compares 64 pixels. */
  Repeats(int[][] lines) {
    int depth = lines.length == 0 ? 0 : lines[0].length;
    int affordable =
        (int) Math.max(1, (1L << 22) / Math.max(1, (long) lines.length * lines.length));
    int words = Math.max(1, Math.min(Math.min(affordable, 8), (depth + 63) / 64));
    int[] picks = CellSampling.spread(depth, words * 64);
    int count = Math.min(lines.length, WINDOW + LONGEST_SHIFT);
    long[] solid = new long[count * words];
    long[] turns = new long[count * words * 2];
    int[] before = new int[picks.length];
    for (int line = 0; line < count; line++) {
      for (int i = 0; i < picks.length; i++) {
        int color = lines[line][picks[i]];
        int brightness = Colors.brightness(color);
        int word = line * words + i / 64;
        long bit = 1L << (i % 64);
        solid[word] |= color != 0 ? bit : 0;
        turns[2 * word] |= brightness - before[i] > EDGE_CONTRAST ? bit : 0;
        turns[2 * word + 1] |= before[i] - brightness > EDGE_CONTRAST ? bit : 0;
        before[i] = brightness;
      }
    }
    shape = new Curve(matches(solid, words));
    edges = new Curve(matches(turns, words * 2));
  }

  private static double[] matches(long[] bits, int wordsPerLine) {
    int lines = bits.length / wordsPerLine;
    int[] setBefore = new int[bits.length + 1];
    for (int i = 0; i < bits.length; i++) {
      setBefore[i + 1] = setBefore[i] + Long.bitCount(bits[i]);
    }
    double all = setBefore[Math.min(bits.length, WINDOW * wordsPerLine)];
    double[] matches = new double[Math.min(lines, LONGEST_SHIFT + 1)];
    for (int shift = 0; shift < matches.length; shift++) {
      Cancellation.stopIfInterrupted();
      int offset = shift * wordsPerLine;
      int overlap = Math.min(lines - shift, WINDOW) * wordsPerLine;
      double here = setBefore[overlap];
      double there = setBefore[offset + overlap] - setBefore[offset];
      // The floor keeps two slivers at the far ends of the sheet from matching perfectly.
      double possible = Math.max(Math.sqrt(here * there), Math.max(1, all / 3));
      matches[shift] = shared(bits, offset, overlap) / possible;
    }
    return matches;
  }

  private static int shared(long[] bits, int offset, int count) {
    int shared = 0;
    for (int i = 0; i < count; i++) {
      shared += Long.bitCount(bits[i] & bits[i + offset]);
    }
    return shared;
  }

  /** The match at each shift, from 0 for none to 1 for an exact repeat. */
  static final class Curve {
    private final double[] match;
    private final double[] rise;
    private final double[] bestRiseUpTo;

    private Curve(double[] match) {
      this.match = match;
      rise = new double[match.length];
      bestRiseUpTo = new double[match.length + 1];
      double lowest = 1;
      double best = 0;
      for (int shift = 1; shift < match.length; shift++) {
        lowest = Math.min(lowest, match[shift]);
        rise[shift] = match[shift] - lowest;
        best = Math.max(best, rise[shift]);
        bestRiseUpTo[shift] = best;
      }
      bestRiseUpTo[match.length] = best;
    }

    double at(int shift) {
      return shift < match.length ? match[Math.max(0, shift)] : 0;
    }

    /** How far the match has recovered from its lowest at any smaller shift. */
    double rise(int shift) {
      return shift < rise.length ? rise[shift] : 0;
    }

    double bestRiseUpTo(int shift) {
      return bestRiseUpTo[Math.min(shift, match.length)];
    }

    double bestRise() {
      return bestRiseUpTo[match.length];
    }

    /** The best match at the other shifts within reach of this one. */
    double bestNear(int shift, int reach) {
      double best = 0;
      for (int step = 1; step <= reach; step++) {
        best = Math.max(best, Math.max(at(shift - step), at(shift + step)));
      }
      return best;
    }
  }
}
