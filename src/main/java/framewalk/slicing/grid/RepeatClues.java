package framewalk.slicing.grid;

/** Whether the art repeats at a division's pitch, and not within it. */
final class RepeatClues {
  private RepeatClues() {}

  static void note(Profile profile, AxisDivision division, Evidence evidence) {
    Repeats.Curve shape = profile.repeats.shape;
    Repeats.Curve edges = profile.repeats.edges;
    int pitch = division.pitch();

    evidence.note(Clue.EDGES_REPEAT_INSIDE, edges.bestRiseUpTo(pitch * 2 / 3));
    if (profile.firstCell(division) == profile.lastCell(division)) {
      return;
    }
    int reach = Math.max(2, pitch / 8);

    evidence.noteIf(Clue.SHAPE_PEAKS, lead(shape, pitch, reach) > 0);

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
