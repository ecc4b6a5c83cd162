package framewalk.formats.aseprite.sheet;

import framewalk.model.Rect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Split Grid gives each cell of a frame the frame's name, and its place on the canvas as a trim.
 */
final class GridCells {
  private GridCells() {}

  /** The entries of each cell, or one list of them all if the grid was not split. */
  static List<List<SheetCel>> of(List<SheetCel> cels) {
    boolean split =
        cels.stream().allMatch(cel -> cel.place().size().equals(cel.frame().fullSize()))
            && IntStream.range(1, cels.size())
                .anyMatch(i -> areNeighbours(cels.get(i - 1), cels.get(i)));
    if (!split) {
      return List.of(cels);
    }
    return List.copyOf(
        cels.stream()
            .collect(
                Collectors.groupingBy(
                    SheetCel::place,
                    LinkedHashMap::new,
                    Collectors.mapping(
                        cel -> cel.withFrame(cel.frame().withTrim(null)), Collectors.toList())))
            .values());
  }

  private static boolean areNeighbours(SheetCel one, SheetCel next) {
    Rect cell = one.place();
    return one.name().equals(next.name())
        && (next.place().equals(cell.moved(cell.width(), 0))
            || next.place().equals(cell.moved(0, cell.height())))
        && !cell.isEmpty();
  }
}
