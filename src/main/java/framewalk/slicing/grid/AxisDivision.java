package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.slicing.grid.art.Axis;

/** One axis of a grid. */
record AxisDivision(int size, int margin, int spacing) {
  static AxisDivision of(Grid grid, Axis axis) {
    return axis == Axis.X
        ? new AxisDivision(grid.width(), grid.marginX(), grid.spacingX())
        : new AxisDivision(grid.height(), grid.marginY(), grid.spacingY());
  }

  static Grid grid(AxisDivision x, AxisDivision y) {
    return new Grid(x.size, y.size, x.margin, y.margin, x.spacing, y.spacing);
  }

  int pitch() {
    return size + spacing;
  }

  /** How many whole cells fit. */
  int count(int length) {
    return Math.max(0, (length - margin + spacing) / pitch());
  }

  int start(int cell) {
    return margin + cell * pitch();
  }

  int end(int cell) {
    return start(cell) + size;
  }

  /** The middle of the gutter before a cell. */
  int cut(int cell) {
    return start(cell) - spacing / 2;
  }

  /** The cell at a line, counting the gutter after a cell with it and the margin with the first. */
  int cellAt(int line) {
    return Math.max(0, line - margin) / pitch();
  }

  /** Whether the cells fill the length, but for a far margin like the near one or a last gutter. */
  boolean fits(int length) {
    int leftOver = length - end(count(length) - 1);
    return leftOver == margin || (margin + leftOver == spacing && margin * leftOver == 0);
  }
}
