package framewalk.ui.sheet;

import framewalk.edit.IndexRanges;
import framewalk.edit.SheetCells;
import framewalk.model.Rect;
import framewalk.session.map.SheetFace;
import java.util.List;
import javafx.scene.input.KeyEvent;

/** Picks cells by keyboard once Tab has reached the sheet: arrows move, and Shift extends. */
final class PickingKeys {

  private final Picking picking;
  private int anchor;
  private int cursor;

  PickingKeys(Picking picking) {
    this.picking = picking;
  }

  void pressed(KeyEvent event) {
    SheetCells cells = picking.face().map(SheetFace::cells).orElse(null);
    if (cells == null
        || !event.getCode().isArrowKey()
        || event.isShortcutDown()
        || event.isAltDown()) {
      return;
    }
    List<Rect> loose = picking.isLoose() ? picking.looseAreas() : List.of();
    int count = picking.isLoose() ? loose.size() : cells.count();
    int step =
        switch (event.getCode()) {
          case LEFT -> -1;
          case RIGHT -> 1;
          case UP -> -cells.columns();
          default -> cells.columns();
        };
    if (count > 0) {
      cursor = picking.isEmpty() ? 0 : Math.max(0, Math.min(count - 1, cursor + step));
      anchor = event.isShiftDown() && !picking.isEmpty() ? Math.min(anchor, count - 1) : cursor;
      picking.set(
          IndexRanges.between(anchor, cursor).stream()
              .map(index -> picking.isLoose() ? loose.get(index) : cells.cell(index))
              .toList());
    }
    event.consume();
  }
}
