package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.render.Pixels;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the grid of a sheet. */
public final class GridDetector {
  private GridDetector() {}

  /** The likeliest grid of raw pixels. The file's name is only a hint. */
  public static GridGuess detect(Pixels pixels, String fileName) {
    OptionalInt key = ColorKeys.detect(pixels);
    boolean[] usedX = new boolean[pixels.width()];
    boolean[] usedY = new boolean[pixels.height()];
    for (int y = 0; y < pixels.height(); y++) {
      for (int x = 0; x < pixels.width(); x++) {
        int color = pixels.get(x, y);
        if (key.isPresent() ? (color & 0xFFFFFF) != key.getAsInt() : color >>> 24 != 0) {
          usedX[x] = true;
          usedY[y] = true;
        }
      }
    }
    Grid grid = Grid.of(cellSize(usedX), cellSize(usedY));
    return new GridGuess(
        grid, grid.columns(pixels.size()), grid.rows(pixels.size()), false, List.of(), key);
  }

  /** The grids of one character's strips, in the order given. */
  public static List<GridGuess> detectTogether(List<Pixels> sheets, List<String> fileNames) {
    return IntStream.range(0, sheets.size())
        .mapToObj(i -> detect(sheets.get(i), fileNames.get(i)))
        .toList();
  }

  private static int cellSize(boolean[] used) {
    for (int size = 8; size < used.length; size++) {
      boolean clean = used.length % size == 0;
      for (int cut = size; clean && cut < used.length; cut += size) {
        clean = !(used[cut - 1] && used[cut]);
      }
      if (clean) {
        return size;
      }
    }
    return Math.max(1, used.length);
  }
}
