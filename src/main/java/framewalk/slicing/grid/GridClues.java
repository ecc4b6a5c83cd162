package framewalk.slicing.grid;

import framewalk.model.Rect;
import framewalk.slicing.grid.art.Silhouette;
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

  Evidence of(AxisDivision x, AxisDivision y) {
    Evidence evidence = new Evidence();
    noteShape(x, y, evidence);
    noteLayout(x, y, evidence);
    noteCells(x, y, evidence);
    noteIslands(x, y, evidence);
    return evidence;
  }

  private void noteShape(AxisDivision x, AxisDivision y, Evidence evidence) {
    double aspect = Math.log((double) x.size() / y.size());
    // Beside text, spacing cannot be told from a larger cell.
    boolean besideText = across.hasTextAtAnEnd() || down.hasTextAtAnEnd();
    evidence.noteIf(Clue.SQUARE, besideText ? x.pitch() == y.pitch() : x.size() == y.size());
    evidence.noteIf(
        Clue.UPRIGHT,
        2 * x.size() == y.size() || 3 * x.size() == 2 * y.size() || 4 * x.size() == 3 * y.size());
    evidence.note(Clue.WIDE, Math.max(0, aspect));
    evidence.note(Clue.TALL, Math.max(0, -aspect));
    evidence.note(Clue.SLENDER, Math.max(0, Math.abs(aspect) - Math.log(2)));
    if (!besideText) {
      noteGutters(x, y, evidence);
    }
  }

  private void noteGutters(AxisDivision x, AxisDivision y, Evidence evidence) {
    boolean alike =
        x.margin() == y.margin()
            && (x.spacing() == y.spacing() || across.lastCell(x) == 0 || down.lastCell(y) == 0);
    evidence.noteIf(Clue.UNLIKE_GUTTERS, !alike);
    boolean fit = x.fits(across.length) && y.fits(down.length);
    boolean shared = x.margin() > 0 || Math.min(x.spacing(), y.spacing()) > 0;
    evidence.noteIf(Clue.LIKE_GUTTERS, alike && shared && fit);
    evidence.noteIf(
        Clue.PADDED_BOTH_WAYS,
        !fit && FitClues.mayBePadded(across, x) && FitClues.mayBePadded(down, y));
  }

  private void noteLayout(AxisDivision x, AxisDivision y, Evidence evidence) {
    int columns = across.lastCell(x) - across.firstCell(x) + 1;
    int rows = down.lastCell(y) - down.firstCell(y) + 1;
    evidence.noteIf(Clue.ONE_CELL, rows == 1 && columns == 1);
    evidence.noteIf(Clue.FOUR_DIRECTIONS, (rows == 4 || rows == 8) && columns >= 3);
  }

  private void noteCells(AxisDivision x, AxisDivision y, Evidence evidence) {
    int columns = Math.min(across.lastCell(x) + 1, MOST_CELLS_A_SIDE);
    int rows = Math.min(down.lastCell(y) + 1, MOST_CELLS_A_SIDE);
    int full = 0;
    int holes = 0;
    for (int row = 0; row < rows; row++) {
      int lastFull = -1;
      for (int column = 0; column < columns; column++) {
        if (silhouette.mass(x.start(column), y.start(row), x.end(column), y.end(row)) > 0) {
          full++;
          holes += column - lastFull - 1;
          lastFull = column;
        }
      }
    }
    evidence.note(Clue.HOLES, Math.sqrt(holes / Math.max(1.0, full + holes)));
  }

  private void noteIslands(AxisDivision x, AxisDivision y, Evidence evidence) {
    Map<Long, Integer> perCell = new HashMap<>();
    for (Silhouette.Island island : silhouette.islands()) {
      Rect bounds = island.bounds();
      int column = x.cellAt(bounds.x() + bounds.width() / 8);
      int row = y.cellAt(bounds.y() + bounds.height() / 8);
      if (column == x.cellAt(bounds.right() - 1 - bounds.width() / 8)
          && row == y.cellAt(bounds.bottom() - 1 - bounds.height() / 8)) {
        perCell.merge((long) row * across.length + column, 1, Integer::sum);
      }
    }
    long alone = perCell.values().stream().filter(count -> count == 1).count();
    evidence.note(Clue.ONE_SPRITE_EACH, alone / Math.max(1.0, silhouette.islands().size()));
  }
}
