package framewalk.session.commands;

import framewalk.analysis.ArtMask;
import framewalk.analysis.Picture;
import framewalk.edit.SheetCells;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.slicing.clips.CutSheet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells whether a character's frame size suits another picture. */
public final class FrameFit {
  /** Art may touch the edges of its cells, but a wrong grid cuts through many more figures. */
  private static final double MOST_EXTRA_CUTS = 0.25;

  /** Larger frames under a smaller grid leave blank cells between the figures. */
  private static final double MOST_BLANKS = 0.34;

  private FrameFit() {}

  /**
   * The picture under this grid, if the cells fill it and each holds one figure.
   *
   * @param usualCuts the {@link #cuts} of art that is known to have this grid
   */
  public static Optional<CutSheet> of(Picture picture, Grid grid, double usualCuts) {
    SheetCells cells = new SheetCells(grid, picture.size());
    if (cells.count() == 0 || cells.count() > Limits.FRAMES) {
      return Optional.empty();
    }
    CutSheet cut = new CutSheet(picture, cells);
    List<Frame> used =
        IntStream.range(0, cut.rows()).mapToObj(cut::row).flatMap(List::stream).toList();
    long blanks = used.stream().filter(frame -> !cut.hasArt(frame)).count();
    return Optional.of(cut)
        .filter(
            same ->
                cells.leftovers().isEmpty()
                    && blanks <= MOST_BLANKS * used.size()
                    && keepsFiguresWhole(cut, usualCuts));
  }

  public static boolean keepsFiguresWhole(CutSheet cut, double usualCuts) {
    return cuts(cut) <= usualCuts + MOST_EXTRA_CUTS;
  }

  /** The share of the lines between cells that have art on both sides, across or down. */
  public static double cuts(CutSheet cut) {
    ArtMask mask = cut.picture().mask();
    Grid grid = cut.cells().grid();
    int across = 0;
    int down = 0;
    for (int i = 0; i < cut.cells().count(); i++) {
      Rect cell = cut.cells().cell(i);
      Rect left = new Rect(cell.x(), cell.y(), 1, cell.height());
      Rect top = new Rect(cell.x(), cell.y(), cell.width(), 1);
      if (i % cut.columns() > 0
          && mask.hasArt(left)
          && mask.hasArt(left.moved(-1 - grid.spacingX(), 0))) {
        across++;
      }
      if (i >= cut.columns()
          && mask.hasArt(top)
          && mask.hasArt(top.moved(0, -1 - grid.spacingY()))) {
        down++;
      }
    }
    int count = cut.cells().count();
    return Math.max(
        across / Math.max(1.0, count - cut.cells().rows()),
        down / Math.max(1.0, count - cut.columns()));
  }
}
