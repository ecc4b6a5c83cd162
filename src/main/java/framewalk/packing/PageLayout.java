package framewalk.packing;

import java.util.List;

/** The cells of one page, and how far they reach. */
record PageLayout(List<Placed> cells, int width, int height) {
  record Placed(Cell cell, int x, int y) {}

  /** Mirrored in the diagonal, so that rows become columns. */
  PageLayout transposed() {
    return new PageLayout(
        cells.stream().map(at -> new Placed(at.cell.transposed(), at.y, at.x)).toList(),
        height,
        width);
  }
}
