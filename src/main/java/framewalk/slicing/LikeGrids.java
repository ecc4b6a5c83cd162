package framewalk.slicing;

import framewalk.edit.SheetCells;
import framewalk.model.Grid;
import framewalk.model.Size;
import framewalk.slicing.layout.Layout;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the grid that has the same meaning on a sheet of another size. */
public final class LikeGrids {
  private LikeGrids() {}

  /** One of as many cells; or else the same one, if the sheet only has further rows. */
  public static Optional<Grid> on(Size sheet, SheetCells model) {
    if (model.count() <= 1) {
      return Optional.empty();
    }
    boolean sameWidth = sheet.width() == model.sheet().width();
    int added = sheet.height() - model.sheet().height();
    Grid grid = model.grid();
    Optional<Grid> taller =
        Optional.of(grid)
            .filter(
                same -> sameWidth && added > 0 && added % (grid.height() + grid.spacingY()) == 0);
    // LPC sheets come in many heights, and never with cells that are not square.
    return sameWidth && Layout.LPC.fits(model)
        ? taller
        : zoomed(sheet, model).or(() -> divided(sheet, model)).or(() -> taller);
  }

  /** The whole image resized, with its gaps and padding. */
  private static Optional<Grid> zoomed(Size sheet, SheetCells model) {
    Grid grid = model.grid();
    Size old = model.sheet();
    int[] sizes = {
      grid.width(), grid.height(), grid.marginX(), grid.marginY(), grid.spacingX(), grid.spacingY()
    };
    boolean sameShape = (long) sheet.width() * old.height() == (long) sheet.height() * old.width();
    if (!sameShape
        || IntStream.of(sizes).anyMatch(size -> (long) size * sheet.width() % old.width() != 0)) {
      return Optional.empty();
    }
    int[] to =
        IntStream.of(sizes)
            .map(size -> (int) ((long) size * sheet.width() / old.width()))
            .toArray();
    return Optional.of(new Grid(to[0], to[1], to[2], to[3], to[4], to[5]));
  }

  /** Other cells between the same gaps, or with none. */
  private static Optional<Grid> divided(Size sheet, SheetCells model) {
    return Stream.of(model.grid(), Grid.of(1, 1))
        .filter(gaps -> holds(sheet, gaps.withCellSize(1, 1), model))
        .flatMap(
            gaps -> {
              OptionalInt width = Division.across(sheet, model.columns(), gaps).exact();
              OptionalInt height = Division.down(sheet, model.rows(), gaps).exact();
              return width.isPresent() && height.isPresent()
                  ? Stream.of(gaps.withCellSize(width.getAsInt(), height.getAsInt()))
                  : Stream.empty();
            })
        .findFirst();
  }

  private static boolean holds(Size sheet, Grid grid, SheetCells model) {
    return grid.columns(sheet) >= model.columns() && grid.rows(sheet) >= model.rows();
  }
}
