package framewalk.edit;

import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.List;
import java.util.stream.Stream;

/** A grid laid over a sheet of a known size. Cells count from 0 in reading order. */
public record SheetCells(Grid grid, Size sheet) {
  /** Refuses a grid that leaves the sheet without one whole cell. */
  public static SheetCells checked(Grid grid, Size sheet) {
    SheetCells cells = new SheetCells(grid, sheet);
    if (cells.count() == 0) {
      String margin = grid.marginX() + grid.marginY() > 0 ? " after the margin" : "";
      throw new FramewalkException(
          "a frame of %s does not fit the %s sheet%s; use a smaller size"
              .formatted(grid.cellSize(), sheet, margin));
    }
    if (cells.count() > Limits.FRAMES) {
      throw new FramewalkException(
          "frames of " + grid.cellSize() + " make over a million cells; use a larger size");
    }
    return cells;
  }

  public int columns() {
    return grid.columns(sheet);
  }

  public int rows() {
    return grid.rows(sheet);
  }

  public int count() {
    return columns() * rows();
  }

  public Rect cell(int index) {
    if (index < 0 || index >= count()) {
      throw new FramewalkException(
          "there is no cell " + index + "; the cells are 0 to " + (count() - 1));
    }
    return grid.cell(index % columns(), index / columns());
  }

  /** The cell in which the area's top left corner lies. */
  public int indexOf(Rect area) {
    return grid.rowAt(area.y()) * columns() + grid.columnAt(area.x());
  }

  /**
   * The strips at the right and at the bottom that no cell reaches, less a closing margin or gap.
   */
  public List<Rect> leftovers() {
    if (count() == 0) {
      return List.of();
    }
    Rect last = cell(count() - 1);
    int right = last.right() + Math.max(grid.marginX(), grid.spacingX());
    int bottom = last.bottom() + Math.max(grid.marginY(), grid.spacingY());
    return Stream.of(
            new Rect(right, 0, Math.max(0, sheet.width() - right), sheet.height()),
            new Rect(0, bottom, sheet.width(), Math.max(0, sheet.height() - bottom)))
        .filter(strip -> !strip.isEmpty())
        .toList();
  }
}
