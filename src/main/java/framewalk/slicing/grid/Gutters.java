package framewalk.slicing.grid;

/** Checks the margin and the spacing of a division, which must hold no art of their own. */
final class Gutters {
  static final int HOLD_ART = -1;

  private Gutters() {}

  /** How many gutter lines are copies of a frame's edge, or {@link #HOLD_ART} if any is more. */
  static int copiedLines(Profile profile, AxisDivision division) {
    if (division.margin() == 0 && division.spacing() == 0) {
      return 0;
    }
    int count = division.count(profile.length);
    int copied = 0;
    for (int cell = 0; cell <= count; cell++) {
      int from = cell == 0 ? 0 : division.end(cell - 1);
      int to = Math.min(profile.length, division.start(cell));
      int middle = cell == 0 ? 0 : division.cut(cell);
      for (int line = from; line < to; line++) {
        if (profile.mass[line] > 0) {
          if (division.spacing() < 2 || !profile.copies.get(line < middle ? line : line + 1)) {
            return HOLD_ART;
          }
          copied++;
        }
      }
    }
    return copied;
  }

  /**
   * How unlikely it is that chance made every frame's edge repeat outwards as it does, or 0 if any
   * edge does not. The edge is taken {@code inset} lines inside the frame.
   */
  static double surprise(Profile profile, AxisDivision division, int inset) {
    if (inset > 0 && profile.scale > 1) {
      return 0;
    }
    double surprise = 0;
    for (int cell = 0; cell <= profile.lastCell(division); cell++) {
      int first = division.start(cell);
      int last = division.end(cell) - 1;
      for (int edge : new int[] {first, last}) {
        if (profile.mass[edge] > 0) {
          int copy = edge == first ? first + inset : last + 1 - inset;
          if (!profile.copies.get(copy)) {
            return 0;
          }
          int run = profile.copies.nextClearBit(copy) - profile.copies.previousClearBit(copy);
          int own = run - division.spacing() / 2;
          int withCopy = inset > 0 ? Math.max(1, own) : run;
          int without = Math.max(1, own - inset);
          surprise += Math.log(profile.shareOfRuns(without) / profile.shareOfRuns(withCopy));
        }
      }
    }
    return Math.log1p(surprise);
  }
}
