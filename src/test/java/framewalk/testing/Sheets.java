package framewalk.testing;

import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Sheets in the shapes that artists use, most of them laid out from the sample's walker. */
public final class Sheets {
  public static final int MAGENTA = 0xffff00ff;
  public static final int BLUE = 0xff336699;

  private Sheets() {}

  /** 4×4 cells of 32×48 that face down, left, right and up, and stand on 16,45. */
  public static Pixels walker() {
    return Art.read(Path.of("assets/sample/walker.png"));
  }

  /** A strip of eight cells of 48×48. */
  public static Pixels sideWalk() {
    return Art.read(Path.of("assets/sample/walker-side.png"));
  }

  /** Cells of the walker, each chosen by its own column and row on the new sheet. */
  public static Pixels relaid(int columns, int rows, IntBinaryOperator walkerCell) {
    Pixels walker = walker();
    Pixels sheet = new Pixels(32 * columns, 48 * rows);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int cell = walkerCell.applyAsInt(column, row);
        paste(walker.crop(Grid.of(32, 48).cell(cell % 4, cell / 4)), sheet, 32 * column, 48 * row);
      }
    }
    return sheet;
  }

  /** 12×8 cells. The second character stands two pixels higher than the others. */
  public static Pixels eightCharacters() {
    Pixels sheet = relaid(12, 8, (column, row) -> row % 4 * 4 + List.of(1, 0, 3).get(column % 3));
    paste(sheet.crop(new Rect(96, 2, 96, 190)), sheet, 96, 0);
    return sheet;
  }

  /** The same square in each cell, so that nothing tells which way it faces. */
  public static Pixels blocks(Grid grid, int columns, int rows, int color) {
    Rect last = grid.cell(columns - 1, rows - 1);
    Pixels sheet = new Pixels(last.right() + grid.marginX(), last.bottom() + grid.marginY());
    for (int i = 0; i < columns * rows; i++) {
      Rect cell = grid.cell(i % columns, i / columns);
      sheet.fill(new Rect(cell.x() + 2, cell.y() + 2, cell.width() - 4, cell.height() - 4), color);
    }
    return sheet;
  }

  public static Pixels withShapes(int width, int height, List<Rect> shapes) {
    Pixels sheet = new Pixels(width, height);
    shapes.forEach(shape -> sheet.fill(shape, BLUE));
    return sheet;
  }

  /** Sprites of several sizes, at gaps that no grid explains. */
  public static List<Rect> scattered() {
    return List.of(
        new Rect(3, 8, 14, 22),
        new Rect(23, 4, 31, 26),
        new Rect(61, 12, 12, 18),
        new Rect(78, 6, 25, 24),
        new Rect(117, 10, 17, 20));
  }

  public static Pixels loose() {
    return withShapes(139, 61, scattered());
  }

  public static Pixels onMagenta(Pixels art) {
    int[] colors =
        Arrays.stream(art.argb()).map(argb -> argb >>> 24 == 0 ? MAGENTA : argb).toArray();
    return new Pixels(art.width(), art.height(), colors);
  }

  /** Replaces pixels, clear ones too. */
  public static void paste(Pixels piece, Pixels sheet, int left, int top) {
    for (int y = 0; y < piece.height(); y++) {
      for (int x = 0; x < piece.width(); x++) {
        sheet.set(left + x, top + y, piece.get(x, y));
      }
    }
  }
}
