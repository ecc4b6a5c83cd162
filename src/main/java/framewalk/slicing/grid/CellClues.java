package framewalk.slicing.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whether the cells of a division hold one thing each, alike and in the same place. */
final class CellClues {
  private static final int MOST_CELLS = 128;

  /** The numbers of frames that a cell which is too large is tested for. */
  private static final int[] PARTS = {2, 3, 5, 7};

  private CellClues() {}

  /** The art of one cell, in lines from the cell's start. */
  private record Cell(int index, double mass, int first, int last, double center) {
    static Cell of(int index, int[] lines) {
      double mass = 0;
      double moment = 0;
      int first = -1;
      int last = -1;
      for (int line = 0; line < lines.length; line++) {
        if (lines[line] > 0) {
          mass += lines[line];
          moment += lines[line] * (line + 0.5);
          first = first < 0 ? line : first;
          last = line;
        }
      }
      return new Cell(index, mass, first, last, moment / Math.max(1, mass));
    }
  }

  static void note(Profile profile, AxisDivision division, Evidence evidence) {
    int first = profile.firstCell(division);
    int count = Math.min(MOST_CELLS, profile.lastCell(division) - first + 1);
    List<Cell> cells = new ArrayList<>();
    int[] overlaid = new int[division.size()];

    double gaps = 0;
    double lumps = 0;

    for (int index = first; index < first + count; index++) {
      int[] lines = Arrays.copyOfRange(profile.mass, division.start(index), division.end(index));
      Cell cell = Cell.of(index, lines);
      if (cell.mass > 0) {

        gaps += gap(lines) * cell.mass;
        lumps += Math.log(lumps(lines)) * cell.mass;
        Arrays.setAll(overlaid, line -> overlaid[line] + lines[line]);
        cells.add(cell);
      }
    }
    if (cells.isEmpty()) {
      return;
    }
    Cell all = Cell.of(0, overlaid);
    evidence.note(Clue.EMPTY_BETWEEN, Math.sqrt(1 - (double) cells.size() / count));
    evidence.note(Clue.GAP, gaps / all.mass);
    evidence.note(Clue.LUMPS, lumps / all.mass);
    evidence.note(Clue.TWINS, twins(profile, division, all));
    if (cells.size() > 1) {
      notePlace(all, division.size(), evidence);
      noteNeighbors(cells, division.size(), evidence);

      evidence.note(Clue.DRIFT, drift(cells, division.size()));
    }
  }

  private static void notePlace(Cell all, int size, Evidence evidence) {
    int roomAfter = size - 1 - all.last;
    evidence.note(Clue.OFF_CENTER, Math.abs(2 * all.center / size - 1));
    evidence.noteIf(Clue.TIGHT, all.first == 0 && roomAfter == 0);
    evidence.noteIf(Clue.CENTERED_BOUNDS, all.first > 0 && Math.abs(all.first - roomAfter) <= 1);
  }

  private static void noteNeighbors(List<Cell> cells, int size, Evidence evidence) {

    double wandering = 0;
    int aligned = 0;
    for (int i = 1; i < cells.size(); i++) {
      Cell a = cells.get(i - 1);
      Cell b = cells.get(i);

      wandering += Math.abs(a.center - b.center) / size;
      // Art that is cut through also starts and ends with its cell, so that proves nothing.
      boolean starts = a.first == b.first && (a.first > 0 || a.last < size - 1);
      boolean ends = a.last == b.last && (a.first > 0 || a.last < size - 1);
      aligned += starts || ends || Math.abs(a.center - b.center) < 0.25 ? 1 : 0;
    }
    int pairs = cells.size() - 1;
    double mean = cells.stream().mapToDouble(Cell::mass).average().orElseThrow();
    double least = cells.stream().mapToDouble(Cell::mass).min().orElseThrow();
    evidence.note(Clue.SLIVERS, Math.max(0, 1 - 5 * least / mean));
    evidence.note(Clue.WANDERING, Math.sqrt(wandering / pairs));
    evidence.note(Clue.ALIGNED, Math.log1p(aligned) * aligned / pairs);
  }

  /** How far the line of best fit through the art's centres moves, in cells. */
  private static double drift(List<Cell> cells, int size) {
    double meanIndex = cells.stream().mapToInt(Cell::index).average().orElseThrow();
    double covariance = 0;
    double variance = 0;
    for (Cell cell : cells) {
      covariance += (cell.index - meanIndex) * cell.center;
      variance += (cell.index - meanIndex) * (cell.index - meanIndex);
    }
    return Math.sqrt(Math.abs(covariance / variance) * (cells.size() - 1) / size);
  }

  /** From 0 for one lump of art to 1 for an empty line with much of the art on each side. */
  private static double gap(int[] lines) {
    int[] peakAfter = new int[lines.length + 1];
    double total = 0;
    for (int line = lines.length - 1; line >= 0; line--) {
      peakAfter[line] = Math.max(lines[line], peakAfter[line + 1]);
      total += lines[line];
    }
    double deepest = 0;
    double before = 0;
    int peakBefore = 0;
    for (int line = 0; line < lines.length; line++) {
      int rim = Math.min(peakBefore, peakAfter[line]);
      if (lines[line] < rim) {
        double depth = 1 - (double) lines[line] / rim;
        double balance = Math.min(1, 4 * Math.min(before, total - before) / total);
        deepest = Math.max(deepest, depth * depth * balance);
      }
      before += lines[line];
      peakBefore = Math.max(peakBefore, lines[line]);
    }
    return deepest;
  }

  /** How alike the parts are when each cell divides further without cutting any art. */
  private static double twins(Profile profile, AxisDivision division, Cell all) {
    double best = 0;
    for (int parts : PARTS) {
      int pitch = division.pitch() / parts;
      int size = pitch - division.spacing();
      if (division.pitch() % parts == 0 && size >= 4 && all.last - all.first >= pitch) {
        int[] cuts = profile.cuts(new AxisDivision(size, division.margin(), division.spacing()));
        double crossing =
            Arrays.stream(cuts)
                    .mapToDouble(
                        cut -> profile.openness * profile.touching[cut] + profile.joined[cut])
                    .average()
                    .orElse(2)
                / (1 + profile.openness);
        best =
            Math.max(
                best,
                Math.max(0, 1 - 1.5 * crossing) * Math.pow(profile.repeats.shape.at(pitch), 2));
      }
    }
    return best;
  }

  /** How many times the art swells to over half its peak after thinning to under a quarter. */
  private static int lumps(int[] lines) {
    int peak = Arrays.stream(lines).max().orElseThrow();
    int lumps = 0;
    boolean inLump = false;
    for (int mass : lines) {
      if (!inLump && 2 * mass > peak) {
        lumps++;
        inLump = true;
      } else if (4 * mass < peak) {
        inLump = false;
      }
    }
    return lumps;
  }
}
