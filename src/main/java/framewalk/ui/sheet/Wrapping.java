package framewalk.ui.sheet;

import framewalk.edit.SheetCells;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.ui.canvas.Camera;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a long strip into bands that are laid out like lines of text, so that it fits the view.
 *
 * @param band the size of each band on the sheet; the sheet's own size if it is not wrapped
 * @param gap pixels of art between the bands
 */
record Wrapping(Size sheet, Size band, int firstX, int firstY, int gap) {
  private static final int MOST_LINES_IN_A_STRIP = 2;

  /** One piece of the sheet, and how far it is moved to its place in the layout. */
  record Band(Rect source, int dx, int dy) {
    Rect placed() {
      return source.moved(dx, dy);
    }
  }

  /**
   * The wrapping that shows the cells largest in this room; none if it would not help. Each line of
   * cells takes a {@code rowGap} of the room.
   */
  static Wrapping best(SheetCells cells, double width, double height, int rowGap) {
    Size sheet = cells.sheet();
    Grid grid = cells.grid();
    Wrapping best = new Wrapping(sheet, sheet, 0, 0, 0);
    boolean wide = cells.rows() <= MOST_LINES_IN_A_STRIP && cells.columns() > 2 * cells.rows();
    boolean tall = cells.columns() == 1;
    int length = wide ? cells.columns() : tall ? cells.rows() : 0;
    int gap = Math.max(2, Math.min(grid.width(), grid.height()) / 12);
    for (int bands = 2; bands <= length / 2; bands += 1 + bands / 16) {
      int each = (length + bands - 1) / bands;
      Wrapping next =
          wide
              ? new Wrapping(
                  sheet,
                  new Size(each * (grid.width() + grid.spacingX()), sheet.height()),
                  grid.marginX(),
                  0,
                  gap)
              : new Wrapping(
                  sheet,
                  new Size(sheet.width(), each * (grid.height() + grid.spacingY())),
                  0,
                  grid.marginY(),
                  gap);
      if (next.zoomIn(width, height, grid, rowGap) > best.zoomIn(width, height, grid, rowGap)) {
        best = next;
      }
    }
    return best;
  }

  private double zoomIn(double width, double height, Grid grid, int rowGap) {
    Size size = extent().size();
    int lines = size.height() / (grid.height() + grid.spacingY());
    return Camera.fittingZoom(size, width, Math.max(height / 4, height - lines * rowGap));
  }

  List<Band> bands() {
    boolean across = band.width() < sheet.width();
    int length = across ? sheet.width() : sheet.height();
    int step = across ? band.width() : band.height();
    int first = across ? firstX : firstY;
    List<Band> bands = new ArrayList<>();
    for (int from = 0; from < length; ) {
      // The margin stays with the first band, so that every cut falls between two cells.
      int to = Math.min(length, first + (bands.size() + 1) * step);
      int back = bands.isEmpty() ? 0 : first - from;
      int onward = bands.size() * ((across ? sheet.height() : sheet.width()) + gap);
      bands.add(
          across
              ? new Band(new Rect(from, 0, to - from, sheet.height()), back, onward)
              : new Band(new Rect(0, from, sheet.width(), to - from), onward, back));
      from = to;
    }
    return bands;
  }

  /** All that the layout covers. */
  Rect extent() {
    return bands().stream().map(Band::placed).reduce(Rect.EMPTY, Rect::union);
  }
}
