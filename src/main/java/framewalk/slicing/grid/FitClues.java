package framewalk.slicing.grid;

/** How a division fits the image, and how usual its numbers are. */
final class FitClues {
  private FitClues() {}

  static void note(Profile profile, AxisDivision division, Evidence evidence) {
    noteFit(profile, division, evidence);
    noteGutters(profile, division, evidence);
    noteDrawnLines(profile, division, evidence);
    int size = division.size();
    int cells = profile.lastCell(division) - profile.firstCell(division) + 1;
    evidence.noteIf(Clue.ROUND_SIZE, size % 8 == 0);
    evidence.noteIf(Clue.POWER_OF_TWO, size >= 8 && isPowerOfTwo(size));
    evidence.note(Clue.TINY, Math.max(0, Math.log(12.0 * profile.scale / size)));
    evidence.note(Clue.CELL_COUNT, Math.log(cells));
    evidence.noteIf(Clue.UNDIVIDED, cells == 1);
    evidence.noteIf(Clue.TWO_CELLS, cells == 2);
    evidence.note(
        Clue.EMPTY_FIRST, profile.afterText > 0 ? 0 : Math.log1p(profile.firstCell(division)));
  }

  static boolean mayBePadded(Profile profile, AxisDivision division) {
    return isPowerOfTwo(profile.length)
        && profile.artEnd <= division.start(division.count(profile.length));
  }

  static boolean isPowerOfTwo(int length) {
    return Integer.bitCount(length) == 1;
  }

  private static void noteFit(Profile profile, AxisDivision division, Evidence evidence) {
    int last = profile.lastCell(division);
    double lost = profile.shareLost(division);
    evidence.noteIf(Clue.ART_LEFT_OVER, lost > 0);
    evidence.note(Clue.SHARE_LEFT_OVER, Math.sqrt(lost));
    if (profile.hasTextAtAnEnd()) {
      noteFitBesideText(profile, division, evidence);
      return;
    }
    boolean captioned = profile.limit < profile.length;
    boolean padded = mayBePadded(profile, division);
    if (division.fits(profile.length) && !(captioned && division.end(last) <= profile.limit)) {
      boolean plain = division.margin() == 0 && division.spacing() == 0;
      evidence.note(plain ? Clue.EVEN_SPLIT : Clue.FITS_WITH_GUTTERS, 1);
    } else if (captioned) {
      evidence.noteIf(Clue.ABOVE_CAPTION, division.end(last) <= profile.limit);
    } else {
      evidence.noteIf(Clue.PADDED, padded);
    }
    evidence.noteIf(Clue.CAPTION_IN_FRAME, division.end(last) > profile.limit);
    if (!padded && !captioned) {
      evidence.note(Clue.EMPTY_LAST, Math.log(division.count(profile.length) - last));
    }
  }

  /** The cells lie between the lines of text, and run to the edge at an end that has none. */
  private static void noteFitBesideText(Profile profile, AxisDivision division, Evidence evidence) {
    int start = division.start(profile.firstCell(division));
    int end = division.end(profile.lastCell(division));
    boolean flush =
        (profile.afterText == 0 && division.margin() == 0)
            || (profile.beforeText == profile.length
                && division.end(division.count(profile.length) - 1) == profile.length);
    evidence.note(Clue.ABOVE_CAPTION, flush ? 1.3 : 0.7);
    evidence.note(
        Clue.CAPTION_IN_FRAME, start < profile.afterText || end > profile.beforeText ? 0.5 : 0);
  }

  private static void noteGutters(Profile profile, AxisDivision division, Evidence evidence) {
    int margin = profile.afterText > 0 ? 0 : division.margin();
    int spacing = division.spacing();
    boolean onBlocks =
        margin % profile.scale == 0
            && division.size() % profile.scale == 0
            && spacing % profile.scale == 0;
    evidence.noteIf(Clue.SPLITS_PIXELS, !onBlocks);
    evidence.note(Clue.WIDE_GUTTERS, Math.log1p(Math.max(margin, spacing)) / 2);
    evidence.noteIf(Clue.ODD_GUTTERS, margin != 0 && margin != spacing && 2 * margin != spacing);
    boolean copied = Gutters.copiedLines(profile, division) > 0;
    if (onBlocks && copied) {
      evidence.note(Clue.COPIED_EDGES, Gutters.surprise(profile, division, 0));
    }
    evidence.note(Clue.DOUBLED_EDGES, onBlocks ? Gutters.surprise(profile, division, 1) : 0);
  }

  private static void noteDrawnLines(Profile profile, AxisDivision division, Evidence evidence) {
    if (profile.drawnLines.isEmpty()) {
      return;
    }
    boolean inside = false;
    boolean between = true;
    for (int cell = 0; cell <= profile.lastCell(division); cell++) {
      inside |= !profile.drawnLines.get(division.start(cell), division.end(cell)).isEmpty();
      between &= cell == 0 || profile.drawnLines.get(division.start(cell) - 1);
    }
    evidence.noteIf(Clue.DRAWN_LINE_IN_FRAME, inside);
    evidence.noteIf(Clue.BETWEEN_DRAWN_LINES, between && !inside);
  }
}
