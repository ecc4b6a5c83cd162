package framewalk.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A sheet's cells. The margin is the offset of the first cell, the spacing the gap between cells.
 */
public record Grid(int width, int height, int marginX, int marginY, int spacingX, int spacingY) {
  public Grid {
    Check.atLeast("the frame width", width, 1);
    Check.atLeast("the frame height", height, 1);
    Check.atLeast("the margin", Math.min(marginX, marginY), 0);
    Check.coordinate("the margin", Math.max(marginX, marginY));
    Check.atLeast("the spacing", Math.min(spacingX, spacingY), 0);
    Check.coordinate("the spacing", Math.max(spacingX, spacingY));
  }

  /** Cells of this size with no margin or spacing. */
  public static Grid of(int width, int height) {
    return new Grid(width, height, 0, 0, 0, 0);
  }

  public Size cellSize() {
    return new Size(width, height);
  }

  /** How many whole cells fit across the sheet. The last needs no gap after it. */
  public int columns(Size sheet) {
    return Math.max(0, (sheet.width() - marginX + spacingX) / (width + spacingX));
  }

  /** How many whole cells fit down the sheet. The last needs no gap after it. */
  public int rows(Size sheet) {
    return Math.max(0, (sheet.height() - marginY + spacingY) / (height + spacingY));
  }

  public Rect cell(int column, int row) {
    long x = marginX + (long) column * (width + spacingX);
    long y = marginY + (long) row * (height + spacingY);
    Check.coordinate("a cell's position", (double) Math.max(x, y));
    return new Rect((int) x, (int) y, width, height);
  }

  /** The column at this x, counting the gap after a cell with it. Negative in the margin. */
  public int columnAt(int x) {
    return Math.floorDiv(x - marginX, width + spacingX);
  }

  /** The row at this y, counting the gap after a cell with it. Negative in the margin. */
  public int rowAt(int y) {
    return Math.floorDiv(y - marginY, height + spacingY);
  }

  /** Whether the area is exactly one cell, on the sheet or beyond its right or bottom edge. */
  public boolean isCell(Rect area) {
    int column = columnAt(area.x());
    int row = rowAt(area.y());
    return column >= 0 && row >= 0 && cell(column, row).equals(area);
  }

  /**
   * A run of areas the size of {@code first}, which may start at any pixel. It goes left to right;
   * an area that would cross the sheet's right edge goes to the margin of the next row. The run
   * does not stop at the sheet's bottom edge.
   */
  public List<Rect> run(Rect first, int count, int sheetWidth) {
    Check.between("the frame count", count, 0, Limits.FRAMES);
    List<Rect> areas = new ArrayList<>();
    int x = first.x();
    int y = first.y();
    while (areas.size() < count) {
      if (x + first.width() > sheetWidth) {
        x = marginX;
        y += first.height() + spacingY;
      }
      areas.add(new Rect(x, y, first.width(), first.height()));
      x += first.width() + spacingX;
    }
    return List.copyOf(areas);
  }

  public Grid withCellSize(int width, int height) {
    return new Grid(width, height, marginX, marginY, spacingX, spacingY);
  }

  public Grid withMargin(int x, int y) {
    return new Grid(width, height, x, y, spacingX, spacingY);
  }

  public Grid withSpacing(int x, int y) {
    return new Grid(width, height, marginX, marginY, x, y);
  }
}
