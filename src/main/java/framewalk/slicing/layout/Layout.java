package framewalk.slicing.layout;

import static framewalk.model.Heading.DOWN;
import static framewalk.model.Heading.LEFT;
import static framewalk.model.Heading.RIGHT;
import static framewalk.model.Heading.UP;

import framewalk.edit.SheetCells;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Heading;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.List;
import java.util.Locale;

/** The arrangements of frames that have names. */
public enum Layout {
  FOUR_DIRECTION(DOWN, LEFT, RIGHT, UP),
  EIGHT_DIRECTION(Heading.values()),
  RPG_MAKER(DOWN, LEFT, RIGHT, UP),
  RPG_MAKER_2000(UP, RIGHT, DOWN, LEFT),
  LPC(UP, LEFT, DOWN, RIGHT),
  ROWS,
  COLUMNS;

  static final Grid RPG_MAKER_2000_GRID = Grid.of(24, 32);
  static final Grid LPC_GRID = Grid.of(64, 64);
  static final int LPC_COLUMNS = 13;
  static final int LPC_ROWS = 21;

  @SuppressWarnings(
      "ImmutableEnumChecker") // List.of is immutable, though its type does not say so.
  private final List<Heading> directions;

  Layout(Heading... directions) {
    this.directions = List.of(directions);
  }

  /** Its usual order of directions; empty for plain rows and columns. */
  public List<Heading> directions() {
    return directions;
  }

  /** Its name on the command line. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean fits(SheetCells cells) {
    Size count = new Size(cells.columns(), cells.rows());
    return switch (this) {
      case FOUR_DIRECTION -> count.equals(new Size(4, 4));
      case RPG_MAKER, RPG_MAKER_2000 ->
          count.equals(new Size(3, 4)) || count.equals(new Size(12, 8));
      case LPC -> count.width() >= LPC_COLUMNS && count.height() >= LPC_ROWS;
      case EIGHT_DIRECTION, ROWS, COLUMNS -> true;
    };
  }

  /** How many characters a sheet of these cells holds. */
  public int characters(SheetCells cells) {
    boolean rpgMaker = this == RPG_MAKER || this == RPG_MAKER_2000;
    return rpgMaker && fits(cells) ? cells.count() / 12 : 1;
  }

  /** The columns and rows of one character on an RPG Maker sheet, where they stand four across. */
  static Rect blockOf(int character) {
    return new Rect(character % 4 * 3, character / 4 * 4, 3, 4);
  }

  /**
   * The grid for a sheet that is said to have this layout: the one found if it fits, or our own.
   */
  public Grid gridFor(Size sheet, String fileName, Grid found) {
    boolean keepsFound = fits(new SheetCells(found, sheet));
    return switch (this) {
      case EIGHT_DIRECTION, ROWS, COLUMNS -> found;
      case LPC -> sheet.width() == LPC_COLUMNS * LPC_GRID.width() || !keepsFound ? LPC_GRID : found;
      case RPG_MAKER_2000 ->
          fits(new SheetCells(RPG_MAKER_2000_GRID, sheet)) || !keepsFound
              ? RPG_MAKER_2000_GRID
              : found;
      case FOUR_DIRECTION -> keepsFound ? found : evenGrid(sheet, 4, 4);
      case RPG_MAKER -> rpgMakerGrid(sheet, fileName, found);
    };
  }

  private Grid rpgMakerGrid(Size sheet, String fileName, Grid found) {
    SheetCells cells = new SheetCells(found, sheet);
    boolean one = fileName.contains("$");
    if (fits(cells) && (!one || cells.columns() == 3)) {
      return found;
    }
    // Cells are about square, so one character is taller than wide, and eight are wider than tall.
    return one || sheet.height() >= sheet.width() ? evenGrid(sheet, 3, 4) : evenGrid(sheet, 12, 8);
  }

  private Grid evenGrid(Size sheet, int columns, int rows) {
    if (sheet.width() % columns != 0 || sheet.height() % rows != 0) {
      throw new FramewalkException(
          "a %s sheet does not divide into the %s×%s cells of %s; give the frame size"
              .formatted(sheet, columns, rows, word()));
    }
    return Grid.of(sheet.width() / columns, sheet.height() / rows);
  }

  String cellsNeeded() {
    return switch (this) {
      case FOUR_DIRECTION -> "4×4";
      case RPG_MAKER, RPG_MAKER_2000 -> "3×4 or 12×8";
      case LPC -> "at least 13×21";
      case EIGHT_DIRECTION, ROWS, COLUMNS -> "any";
    };
  }
}
