package framewalk.slicing.grid;

import framewalk.model.Grid;
import java.util.List;
import java.util.OptionalInt;

/**
 * What detection makes of a sheet.
 *
 * @param columns the whole cells that fit across
 * @param rows the whole cells that fit down, less any rows that only a caption occupies
 * @param sure whether the grid can be applied without asking
 * @param alternatives up to five other grids, best first, that each play differently
 * @param colorKey the {@code 0xRRGGBB} background of a sheet with no transparency
 * @param hadText whether text had been erased from the sheet, which explains any margin
 */
public record GridGuess(
    Grid grid,
    int columns,
    int rows,
    boolean sure,
    List<Grid> alternatives,
    OptionalInt colorKey,
    boolean hadText) {
  public GridGuess {
    alternatives = List.copyOf(alternatives);
  }
}
