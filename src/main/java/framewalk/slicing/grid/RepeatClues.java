package framewalk.slicing.grid;

/** Whether the art repeats at a division's pitch, and not within it. */
final class RepeatClues {
  /** The numbers of frames that a cell which is too large is tested for. */
  static final int[] FRACTIONS = {2, 3, 5, 7};

  private RepeatClues() {}

  static void note(Profile profile, Division division, Evidence evidence) {
    Repeats.Curve shape = profile.repeats.shape;
    Repeats.Curve edges = profile.repeats.edges;
    int pitch = division.pitch();
    int inside = pitch * 2 / 3;
    evidence.note(Clue.EDGES_REPEAT_INSIDE, edges.bestRiseUpTo(inside));
    evidence.note(
        Clue.CLEAR_REPEAT_INSIDE, Math.min(1, Math.max(0, 5 * edges.bestRiseUpTo(inside) - 0.75)));
    double fraction = 0;
    for (int parts : FRACTIONS) {
      if (pitch % parts == 0 && pitch / parts >= 4 * profile.scale) {
        fraction = Math.max(fraction, lead(edges, pitch / parts, profile.scale));
      }
    }
    evidence.note(Clue.REPEATS_AT_FRACTION, fraction);
    if (profile.firstCell(division) == profile.lastCell(division)) {
      return;
    }
    int reach = Math.max(2, pitch / 8);

    evidence.noteIf(Clue.SHAPE_PEAKS, lead(shape, pitch, reach) > 0);

    evidence.note(Clue.EDGES_REPEAT, edges.rise(pitch));
    evidence.noteIf(Clue.NO_REPEAT, shape.rise(pitch) < 0.02 && edges.rise(pitch) < 0.05);
    evidence.note(Clue.EDGES_PEAK, Math.max(0, lead(edges, pitch, reach)));
    evidence.note(Clue.EDGES_BEST, edges.rise(pitch) / (edges.bestRise() + 0.05));
  }

  /** From 1 when only this shift matches, through 0, to -1 when only its neighbours do. */
  private static double lead(Repeats.Curve curve, int shift, int reach) {
    double here = curve.at(shift);
    double near = curve.bestNear(shift, reach);
    return (here - near) / (Math.max(here, near) + 0.05);
  }
}
