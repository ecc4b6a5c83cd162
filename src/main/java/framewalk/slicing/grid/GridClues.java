package framewalk.slicing.grid;

import framewalk.model.Rect;
import java.util.HashMap;
import java.util.Map;

/** The evidence that needs both axes at once. */
final class GridClues {
  private static final int MOST_CELLS_A_SIDE = 32;

  private final Profile across;
  private final Profile down;
  private final Silhouette silhouette;

  GridClues(Profile across, Profile down, Silhouette silhouette) {
    this.across = across;
    this.down = down;
    this.silhouette = silhouette;
  }

  Evidence of(Division x, Division y) {
    Evidence evidence = new Evidence();
    noteShape(x, y, evidence);
    noteLayout(x, y, evidence);
    noteCells(x, y, evidence);
    noteIslands(x, y, evidence);
    return evidence;
  }

  private void noteShape(Division x, Division y, Evidence evidence) {
    double aspect = Math.log((double) x.size() / y.size());
    evidence.noteIf(Clue.SQUARE, x.size() == y.size());
    evidence.note(Clue.WIDE, Math.max(0, aspect));
    evidence.note(Clue.TALL, Math.max(0, -aspect));
    evidence.note(Clue.SLENDER, Math.max(0, Math.abs(aspect) - Math.log(2)));
    boolean alike =
        x.margin() == y.margin()
            && (x.spacing() == y.spacing() || across.lastCell(x) == 0 || down.lastCell(y) == 0);
    evidence.noteIf(Clue.UNLIKE_GUTTERS, !alike);
    boolean shared =
        x.margin() == y.margin() && x.spacing() == y.spacing() && x.margin() + x.spacing() > 0;
    boolean sharedMargin = alike && x.margin() > 0;
    if ((shared || sharedMargin) && x.fits(across.length) && y.fits(down.length)) {
      evidence.note(Clue.LIKE_GUTTERS, 1);
      evidence.noteIf(
          Clue.EXTRUDED, Gutters.copiedLines(across, x) + Gutters.copiedLines(down, y) > 0);
    }
    evidence.noteIf(
        Clue.PADDED_BOTH_WAYS,
        FitClues.isPowerOfTwo(across.length)
            && FitClues.isPowerOfTwo(down.length)
            && !(x.fits(across.length) && y.fits(down.length)));
  }

  private void noteLayout(Division x, Division y, Evidence evidence) {
    int columns = across.lastCell(x) - across.firstCell(x) + 1;
    int rows = down.lastCell(y) - down.firstCell(y) + 1;
    evidence.noteIf(Clue.ONE_ROW, rows == 1 && columns > 1);
    evidence.noteIf(Clue.ONE_CELL, rows == 1 && columns == 1);
    evidence.noteIf(Clue.FOUR_DIRECTIONS, (rows == 4 || rows == 8) && columns >= 3);
  }

  private void noteCells(Division x, Division y, Evidence evidence) {
    int columns = Math.min(across.lastCell(x) + 1, MOST_CELLS_A_SIDE);
    int rows = Math.min(down.lastCell(y) + 1, MOST_CELLS_A_SIDE);
    int insetX = x.size() / 4;
    int insetY = y.size() / 4;
    int full = 0;
    int holes = 0;
    int hollow = 0;
    double uneven = 0;
    for (int row = 0; row < rows; row++) {
      int top = y.start(row);
      int bottom = y.end(row);
      int lastFull = -1;
      int lastMass = 0;
      for (int column = 0; column < columns; column++) {
        int left = x.start(column);
        int right = x.end(column);
        int mass = silhouette.mass(left, top, right, bottom);
        if (mass > 0) {
          int middle =
              silhouette.mass(left + insetX, top + insetY, right - insetX, bottom - insetY);
          full++;
          holes += column - lastFull - 1;
          hollow += 5 * middle < mass ? 1 : 0;
          uneven += lastMass == 0 ? 0 : (double) Math.abs(mass - lastMass) / (mass + lastMass);
          lastFull = column;
          lastMass = mass;
        }
      }
    }
    evidence.note(Clue.HOLES, Math.sqrt(holes / Math.max(1.0, full + holes)));
    evidence.note(Clue.UNEVEN_CELLS, uneven / Math.max(1, full));
    evidence.note(Clue.HOLLOW_CELLS, hollow / Math.max(1.0, full));
  }

  private void noteIslands(Division x, Division y, Evidence evidence) {
    Map<Long, Integer> perCell = new HashMap<>();
    int split = 0;
    for (Silhouette.Island island : silhouette.islands()) {
      Rect bounds = island.bounds();
      int column = x.cellAt(bounds.x() + bounds.width() / 8);
      int row = y.cellAt(bounds.y() + bounds.height() / 8);
      if (column == x.cellAt(bounds.right() - 1 - bounds.width() / 8)
          && row == y.cellAt(bounds.bottom() - 1 - bounds.height() / 8)) {
        perCell.merge((long) row * across.length + column, 1, Integer::sum);
      } else {
        split++;
      }
    }
    double islands = Math.max(1, silhouette.islands().size());
    long alone = perCell.values().stream().filter(count -> count == 1).count();
    evidence.note(Clue.ONE_SPRITE_EACH, alone / islands);
    evidence.note(Clue.SPLIT_SPRITES, split / islands);
    evidence.note(
        Clue.CROWDED_CELLS, perCell.values().stream().mapToDouble(Math::log).average().orElse(0));
  }
}
