package framewalk.slicing.grid;

import framewalk.analysis.Colors;
import framewalk.slicing.grid.art.Axis;
import framewalk.slicing.grid.art.SheetArt;
import java.util.Arrays;
import java.util.BitSet;

/** What each line along one axis holds, and how it meets the line before it. */
final class Profile {
  private static final int SAMPLED_PIXELS = 1 << 19;
  private static final int LIKE_COLORS = 40;
  private static final double OUTLINES_TOUCH = 0.2;
  private static final int OUTLINE_CONTRAST = 12;
  private static final int LONGEST_RUN = 16;

  final int length;

  /** The line where the caption starts, or else the length. */
  final int limit;

  /** The first line of art, and the line after the last. */
  final int artStart;

  final int artEnd;

  /** Whether text was erased, and the lines between any that was at the two ends. */
  final boolean hadText;

  final int afterText;
  final int beforeText;

  final BitSet used;
  final BitSet drawnLines;

  /** The lines that are the same as the line before. */
  final BitSet copies = new BitSet();

  /** How many solid pixels each line has. */
  final int[] mass;

  /** How much art meets art in the line before, where an average line has 1. */
  final double[] touching;

  /** The same, for art of like colour only. */
  final double[] joined;

  /** The side of the blocks that enlarged pixel art is made of; 1 for other art. */
  final int scale;

  /** The share of the lines amid the art that no art runs into. */
  final double clearShare;

  /** From 0 for art with no background, where every cut must cross some, to 1. */
  final double openness;

  final Repeats repeats;
  private final long[] massBefore;
  private final int[] runsOfAtLeast = new int[LONGEST_RUN + 1];

  Profile(SheetArt art, Axis axis) {
    length = art.length(axis);
    limit = art.limit(axis);
    hadText = art.hadText();
    afterText = art.afterText(axis);
    beforeText = art.beforeText(axis);
    used = art.used(axis);
    drawnLines = art.drawnLines(axis);
    artStart = Math.max(0, used.nextSetBit(0));
    artEnd = used.length();
    mass = new int[length];
    massBefore = new long[length + 1];
    touching = new double[length + 1];
    joined = new double[length + 1];
    int[][] lines = art.sample(axis, Math.max(8, SAMPLED_PIXELS / length));
    for (int line = 0; line < length; line++) {
      measure(lines, line);
    }
    normalize(touching);
    normalize(joined);
    scale = blockSize();
    countRuns();
    long clear = Arrays.stream(touching, artStart, artEnd).filter(t -> t == 0).count();
    clearShare = (clear + 1.0) / (artEnd - artStart + 1);
    double filled =
        massIn(0, length) / Math.max(1.0, (double) lines[0].length * (artEnd - artStart));
    openness = Math.min(1, 6 * (1 - filled));
    repeats = new Repeats(Arrays.copyOfRange(lines, artStart, artEnd));
  }

  private void measure(int[][] lines, int line) {
    int[] colors = lines[line];
    int[] before = lines[Math.max(0, line - 1)];
    int[] farBefore = lines[Math.max(0, line - 2)];
    int[] after = lines[Math.min(length - 1, line + 1)];
    int solid = 0;
    double met = 0;
    int alike = 0;
    for (int i = 0; i < colors.length; i++) {
      if (colors[i] != 0) {
        solid++;
        if (line > 0 && before[i] != 0) {
          if (areOutlines(farBefore[i], before[i], colors[i], after[i])) {
            met += OUTLINES_TOUCH;
          } else {
            met++;
            alike += Colors.distance(colors[i], before[i]) <= LIKE_COLORS ? 1 : 0;
          }
        }
      }
    }
    mass[line] = solid;
    massBefore[line + 1] = massBefore[line] + solid;
    touching[line] = met;
    joined[line] = alike;
    copies.set(line, line > 0 && Arrays.equals(colors, before));
  }

  /** Whether the middle two of four pixels are dark outlines back to back, and not one stroke. */
  private static boolean areOutlines(int farBefore, int before, int here, int after) {
    if (here != before || here == farBefore || here == after) {
      return false;
    }
    int lighter = Colors.brightness(here) + OUTLINE_CONTRAST;
    return Colors.brightness(farBefore) >= lighter && Colors.brightness(after) >= lighter;
  }

  private void normalize(double[] values) {
    long solidLines = Arrays.stream(mass).filter(solid -> solid > 0).count();
    double mean = Math.max(1, Arrays.stream(values).sum()) / (double) Math.max(1, solidLines);
    Arrays.setAll(values, line -> values[line] / mean);
  }

  /** The greatest common divisor of the lines where the picture changes. */
  private int blockSize() {
    int size = 0;
    int changes = 0;
    for (int line = copies.nextClearBit(1); line < length; line = copies.nextClearBit(line + 1)) {
      changes++;
      int rest = line;
      while (rest != 0) {
        int remainder = size % rest;
        size = rest;
        rest = remainder;
      }
    }
    return changes < 6 ? 1 : size;
  }

  private void countRuns() {
    for (int line = 0; line < length; line = copies.nextClearBit(line + 1)) {
      int run = mass[line] == 0 ? 0 : Math.min(LONGEST_RUN, copies.nextClearBit(line + 1) - line);
      for (int shorter = 1; shorter <= run; shorter++) {
        runsOfAtLeast[shorter]++;
      }
    }
  }

  /** The share of the runs of identical lines of art that are at least this long. */
  double shareOfRuns(int run) {
    return (runsOfAtLeast[Math.min(LONGEST_RUN, run)] + 1.0) / (runsOfAtLeast[1] + 1);
  }

  boolean hasTextAtAnEnd() {
    return afterText > 0 || beforeText < length;
  }

  long massIn(int from, int to) {
    return massBefore[Math.min(to, length)] - massBefore[Math.min(from, length)];
  }

  /** The share of the art that lies past a division's last whole cell. */
  double shareLost(AxisDivision division) {
    long lost = massIn(division.start(division.count(length)), length);
    return (double) lost / Math.max(1, massIn(0, length));
  }

  int firstCell(AxisDivision division) {
    return Math.min(division.cellAt(artStart), lastCell(division));
  }

  /** The last whole cell that the art reaches. */
  int lastCell(AxisDivision division) {
    int cell = Math.min(division.cellAt(artEnd - 1), division.count(length) - 1);
    return Math.max(0, cell);
  }

  /** The lines where a division parts one piece of art from the next. */
  int[] cuts(AxisDivision division) {
    int first = firstCell(division);
    int last = lastCell(division);
    boolean artBeyond = artEnd > division.start(last + 1);
    int[] cuts = new int[last - first + (artBeyond ? 1 : 0)];
    Arrays.setAll(cuts, i -> division.cut(first + 1 + i));
    return cuts;
  }

  /** A number that two divisions share when they give the same frames in the same steps. */
  long playback(AxisDivision division) {
    int first = firstCell(division);
    int last = lastCell(division);
    long hash = first == last ? 0 : division.pitch();
    for (int cell = first; cell <= last; cell++) {
      int start = division.start(cell);
      int end = division.end(cell);
      int from = used.nextSetBit(start);
      if (from >= 0 && from < end) {
        hash = (hash * 1_000_003 + from) * 1_000_003 + used.previousSetBit(end - 1);
        hash = hash * 1_000_003 + drawnLines.get(start, end).cardinality();
      }
    }
    return hash * 2 + (division.end(last) > limit ? 1 : 0);
  }
}
