package framewalk.ui.sheet;

import framewalk.edit.SheetCells;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Pen;
import framewalk.ui.canvas.RowGaps;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a sheet is laid out in its view: wrapped, with gaps between its rows, and zoomed to fit. A
 * {@code scale} is screen pixels to a layout unit.
 *
 * @param extent all that can be scrolled to, in pixels of art
 * @param rowTops the lines that get a gap above them
 * @param usualFrame the longer side of a usual frame
 */
record SheetLayout(
    List<Wrapping.Band> bands,
    Rect extent,
    List<Integer> rowTops,
    int rowHeight,
    double usualFrame) {
  static final SheetLayout EMPTY = new SheetLayout(List.of(), Rect.EMPTY, List.of(), 0, 1);

  private static final double PADDING = 10;

  /** Fitting stops here: a tall sheet scrolls rather than shrink until its cells cannot be read. */
  private static final double SMALLEST_FITTED_FRAME = 24;

  /** Rows lower than this, in screen pixels, would be lost between their gaps. */
  private static final double LOWEST_NAMED_ROW = 10;

  private static final int MOST_NAMED_ROWS = 2048;

  /** {@code loose} has the frames of a sheet with no grid. */
  static SheetLayout of(SheetCells cells, Optional<List<Rect>> loose, Size room, double scale) {
    double padding = 2 * PADDING * scale;
    Wrapping wrapping =
        Wrapping.best(
            cells,
            room.width() - padding,
            room.height() - padding,
            loose.isPresent() ? 0 : gap(scale));
    List<Wrapping.Band> bands = wrapping.bands();
    Rect cell = Rect.of(cells.grid().cellSize());
    return new SheetLayout(
        bands,
        wrapping.extent(),
        loose.isPresent() || cells.count() == 0 || cells.rows() > MOST_NAMED_ROWS
            ? List.of()
            : rowTopsOf(cells, bands),
        cell.height(),
        loose.orElse(List.of(cell)).stream()
            .mapToInt(area -> Math.max(area.width(), area.height()))
            .average()
            .orElse(cell.width()));
  }

  private static List<Integer> rowTopsOf(SheetCells cells, List<Wrapping.Band> bands) {
    return bands.stream()
        .flatMap(
            band ->
                IntStream.range(0, cells.rows())
                    .map(row -> cells.grid().cell(0, row).y())
                    .filter(y -> y >= band.source().y() && y < band.source().bottom())
                    .mapToObj(y -> y + band.dy()))
        .distinct()
        .sorted()
        .toList();
  }

  private static int gap(double scale) {
    return (int) Math.round((Pen.BADGE_HEIGHT + 1) * scale);
  }

  RowGaps gapsAt(double zoom, double scale) {
    return rowTops.isEmpty() || rowHeight * zoom < LOWEST_NAMED_ROW
        ? RowGaps.NONE
        : new RowGaps(rowTops, gap(scale));
  }

  /** If not all of it fits, {@code focus} is what shows. */
  Camera fitting(Size view, Rect focus, double scale) {
    double padding = PADDING * scale;
    if (bands.isEmpty()) {
      return Camera.fitting(extent, view, padding);
    }
    double width = view.width() - 2 * padding;
    double zoom =
        Camera.fittingZoom(
            extent.size(), width, view.height() - 2 * padding - rowTops.size() * gap(scale));
    double smallest = SMALLEST_FITTED_FRAME * scale / usualFrame;
    if (zoom < smallest) {
      double across = Camera.fittingZoom(extent.size(), width, Double.MAX_VALUE);
      double readable = smallest > 1 / 3.0 ? Math.ceil(smallest) : 3 * smallest;
      // The whole width if that can still be read, so that scrolling is only up and down.
      zoom = across >= smallest ? Math.min(across, readable) : readable;
    }
    RowGaps gaps = gapsAt(zoom, scale);
    Camera centred = Camera.centring(extent, view, zoom).moved(0, -gaps.total() / 2.0);
    Camera onClip = Camera.centring(focus, view, zoom).moved(0, -gaps.above(focus.y()));
    return new Camera(
        zoom,
        scrolledTo(onClip.x(), view.width() - extent.right() * zoom, centred.x(), padding),
        scrolledTo(
            onClip.y(),
            view.height() - extent.bottom() * zoom - gaps.total(),
            centred.y(),
            padding));
  }

  /**
   * The wanted offset as far as the sheet's edges allow, or the centred one if there is room to
   * spare.
   */
  private static int scrolledTo(int wanted, double spare, int centred, double padding) {
    return spare >= 0 ? centred : (int) Math.min(padding, Math.max(spare - padding, wanted));
  }
}
