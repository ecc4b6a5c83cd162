package framewalk.slicing.grid;

import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Proposes the divisions of one axis that are worth weighing. */
final class Divisions {
  private static final int SMALLEST = 3;
  private static final int LARGEST = 8192;
  private static final int MOST_CELLS = 8192;
  private static final int WIDEST_GUTTER = 32;
  private static final int WIDEST_EXTRUSION = 8;
  private static final int KEPT = 60;

  private final Profile profile;
  private final Set<AxisDivision> found = new LinkedHashSet<>();

  private Divisions(Profile profile) {
    this.profile = profile;
  }

  private record Promise(AxisDivision division, double value) {}

  /** Every even split of the sheet, and the most promising of the rest. */
  static List<AxisDivision> propose(Profile profile) {
    Divisions divisions = new Divisions(profile);
    divisions.addSingleCells();
    int smallest = Math.max(SMALLEST, profile.length / MOST_CELLS);
    for (int pitch = smallest; pitch <= Math.min(profile.length, LARGEST); pitch++) {
      Cancellation.stopIfInterrupted();
      divisions.addAll(pitch);
    }
    List<AxisDivision> kept = new ArrayList<>();
    List<Promise> rest = new ArrayList<>();
    for (AxisDivision division : divisions.found) {
      boolean even = division.size() == division.pitch() && profile.length % division.size() == 0;
      if ((even && division.margin() == 0) || division.end(0) >= profile.artEnd) {
        kept.add(division);
      } else {
        rest.add(new Promise(division, divisions.promise(division)));
      }
    }
    rest.sort(Comparator.comparingDouble(promise -> -promise.value));
    rest.stream().limit(KEPT).map(Promise::division).forEach(kept::add);
    return kept;
  }

  private void addSingleCells() {
    found.add(new AxisDivision(profile.length, 0, 0));
    if (profile.limit < profile.length) {
      for (int size = profile.limit; size >= profile.artEnd && found.size() < 24; size--) {
        found.add(new AxisDivision(size, 0, 0));
      }
    }
    int lead = profile.drawnLines.nextClearBit(0);
    int end = profile.drawnLines.previousClearBit(profile.length - 1) + 1;
    add(new AxisDivision(end - lead, lead, 0));
    for (int edge = 1; edge <= WIDEST_EXTRUSION; edge++) {
      add(new AxisDivision(profile.length - 2 * edge, edge, 2 * edge));
    }
  }

  private void addAll(int pitch) {
    if (profile.hadText) {
      addAnywhere(pitch);
    }
    if (pitch >= profile.artEnd && profile.length % pitch != 0) {
      return;
    }
    add(new AxisDivision(pitch, 0, 0));
    if (pitch >= profile.artEnd) {
      return;
    }
    for (int edge = 1; edge <= WIDEST_EXTRUSION; edge++) {
      addIfExtruded(new AxisDivision(pitch - 2 * edge, edge, 2 * edge));
    }
    addBetweenDrawnLines(pitch);
    int over = profile.length % pitch;
    if (over > 0) {
      addFitting(pitch, over);
      addFitting(pitch, over - pitch);
      addFitting(pitch, over + pitch);
    }
    addShifted(pitch);
  }

  /** Text pushes the cells any way in: they end with the image, or lie where they cut least art. */
  private void addAnywhere(int pitch) {
    int earliest = Math.max(0, profile.artStart - pitch + 1);
    int flush = earliest + Math.floorMod(profile.length - earliest, pitch);
    if (flush <= profile.artStart) {
      add(new AxisDivision(pitch, flush, 0));
    }
    if (pitch > 2 * (profile.artEnd - profile.artStart)) {
      return;
    }
    AxisDivision best = null;
    double least = Double.MAX_VALUE;
    for (int margin = earliest; margin <= profile.artStart; margin++) {
      AxisDivision division = new AxisDivision(pitch, margin, 0);
      int end = division.end(division.cellAt(profile.artEnd - 1));
      double lopsided = Math.abs(profile.artStart - margin - (end - profile.artEnd));
      double cost = lopsided / profile.length;
      for (int cut = margin + pitch; cut < end && cost < least; cut += pitch) {
        cost += 100 * profile.touching[cut];
      }
      if (end <= profile.length && cost < least) {
        least = cost;
        best = division;
      }
    }
    if (best != null) {
      add(best);
    }
  }

  private void addBetweenDrawnLines(int pitch) {
    int lead = profile.drawnLines.nextClearBit(0);
    int next = profile.drawnLines.nextSetBit(lead);
    if (next >= 0 && profile.drawnLines.nextClearBit(next) == lead + pitch) {
      add(new AxisDivision(next - lead, lead, lead + pitch - next));
    }
  }

  /** Gutters that account for the pixels left over, which are twice the margin less a spacing. */
  private void addFitting(int pitch, int over) {
    if (over > 0 && over <= WIDEST_GUTTER) {
      add(new AxisDivision(pitch - over, over, over));
    }
    for (int margin = Math.max(0, (over + 1) / 2); margin <= WIDEST_GUTTER; margin++) {
      int spacing = 2 * margin - over;
      if (spacing > WIDEST_GUTTER || add(new AxisDivision(pitch - spacing, margin, spacing))) {
        return;
      }
    }
  }

  /** The smallest margin that brings the cuts out of the art, on a sheet that nothing fits. */
  private void addShifted(int pitch) {
    double least = crossing(new AxisDivision(pitch, 0, 0)) / 2;
    int best = 0;
    int widest = Math.min(Math.min(profile.artStart, profile.length - pitch), 2 * WIDEST_GUTTER);
    for (int margin = 1; margin <= widest && least > 0; margin++) {
      double crossing = crossing(new AxisDivision(pitch, margin, 0));
      if (crossing < least) {
        least = crossing;
        best = margin;
      }
    }
    add(new AxisDivision(pitch, best, 0));
  }

  private void addIfExtruded(AxisDivision division) {
    boolean usual = division.margin() <= 2 && profile.length % division.pitch() == 0;
    if (isRoomy(division) && (usual || Gutters.copiedLines(profile, division) > 0)) {
      add(division);
    }
  }

  private boolean add(AxisDivision division) {
    boolean possible =
        isRoomy(division)
            && profile.shareLost(division) < 0.3
            && Gutters.copiedLines(profile, division) != Gutters.HOLD_ART;
    if (possible) {
      found.add(division);
    }
    return possible;
  }

  private boolean isRoomy(AxisDivision division) {
    return division.size() >= Math.max(SMALLEST, division.spacing() + 1)
        && division.count(profile.length) > 0;
  }

  private double crossing(AxisDivision division) {
    int[] cuts = profile.cuts(division);
    double sum = 0;
    for (int cut : cuts) {
      sum += profile.joined[cut];
    }
    return sum / Math.max(1, cuts.length);
  }

  /** A rough, quick score that only decides what is weighed in full. */
  private double promise(AxisDivision division) {
    int pitch = division.pitch();
    return profile.repeats.shape.rise(pitch)
        + 2 * profile.repeats.edges.rise(pitch)
        + (!profile.hadText && division.fits(profile.length) ? 0.3 : 0)
        - Math.sqrt(crossing(division))
        - 4 * profile.shareLost(division)
        - 0.1 * Math.log(pitch);
  }
}
