package framewalk.slicing.clips;

import framewalk.analysis.Picture;
import framewalk.edit.SheetCells;
import framewalk.model.Frame;
import framewalk.model.Grid;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A picture with a grid on it.
 *
 * @param rows how many of the grid's rows hold frames; a caption may take the rest
 */
public record CutSheet(Picture picture, SheetCells cells, int rows) {
  public CutSheet(Picture picture, SheetCells cells) {
    this(picture, cells, cells.rows());
  }

  public static CutSheet of(Picture picture, Grid grid) {
    return new CutSheet(picture, SheetCells.checked(grid, picture.size()));
  }

  public int columns() {
    return cells.columns();
  }

  public CutSheet withRows(int rows) {
    return new CutSheet(picture, cells, Math.max(1, Math.min(rows, cells.rows())));
  }

  public Frame frame(int column, int row) {
    return Frame.of(cells.grid().cell(column, row));
  }

  public boolean hasArt(Frame frame) {
    return picture.mask().hasArt(frame.area());
  }

  /**
   * A row's cells up to its last art: a blank in the middle is a blink, one at the end is unused.
   */
  public List<Frame> row(int row) {
    return used(columns(), column -> frame(column, row));
  }

  /** The same for a column. */
  public List<Frame> column(int column) {
    return used(rows(), row -> frame(column, row));
  }

  /** The frames up to the last one with art. */
  public List<Frame> used(int length, IntFunction<Frame> frameAt) {
    int count = length;
    while (count > 0 && !hasArt(frameAt.apply(count - 1))) {
      count--;
    }
    return IntStream.range(0, count).mapToObj(frameAt).toList();
  }

  /** What to tell the user if the grid leaves art out. */
  public Optional<String> leftoverArt() {
    List<String> strips =
        cells.leftovers().stream()
            .filter(picture.mask()::hasArt)
            .map(
                strip ->
                    strip.x() > 0
                        ? strip.width() + " px at the right"
                        : strip.height() + " px at the bottom")
            .toList();
    return strips.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "frames of %s leave out art in the last %s; check the frame size"
                .formatted(cells.grid().cellSize(), String.join(" and ", strips)));
  }
}
