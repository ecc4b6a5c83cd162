package framewalk.slicing;

import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Size;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One side of a sheet shared out among a number of cells.
 *
 * @param length the sheet's width or height
 */
public record Division(int length, int cells, int margin, int spacing) {
  public Division {
    if (cells < 1 || margin + (long) cells * (1 + spacing) - spacing > length) {
      int most = Math.max(1, (length - margin + spacing) / (1 + spacing));
      throw new FramewalkException(length + " pixels hold 1 to " + most + " cells, not " + cells);
    }
  }

  public static Division across(Size sheet, int columns, Grid grid) {
    return new Division(sheet.width(), columns, grid.marginX(), grid.spacingX());
  }

  public static Division down(Size sheet, int rows, Grid grid) {
    return new Division(sheet.height(), rows, grid.marginY(), grid.spacingY());
  }

  /** The cell size, if the cells fill the length with nothing, the margin or one gap left over. */
  public OptionalInt exact() {
    return IntStream.of(margin, 0, spacing)
        .map(closing -> shared() - closing)
        .filter(pixels -> pixels > 0 && pixels % cells == 0)
        .map(pixels -> pixels / cells)
        .findFirst();
  }

  /** The size to offer when there is no exact one. */
  public int nearest() {
    return Math.round((float) shared() / cells);
  }

  public String complaint() {
    String gaps = shared() == length ? "" : " (" + length + " less margin and spacing)";
    return shared() + gaps + " does not divide by " + cells;
  }

  private int shared() {
    return length - margin - (cells - 1) * spacing;
  }
}
