package framewalk.slicing.layout;

import framewalk.model.Facing;
import framewalk.model.FramewalkException;
import java.util.List;
import java.util.Set;

/**
 * A layout as it applies to one sheet.
 *
 * @param directions the way that each row (or column) faces, in order; may be empty for plain rows
 *     and columns
 * @param character which of a sheet's characters, from 0
 */
public record LayoutChoice(Layout layout, List<Facing> directions, int character) {
  /** One clip a row. */
  public static final LayoutChoice ROWS = of(Layout.ROWS);

  public LayoutChoice {
    directions = List.copyOf(directions);
    if (Set.copyOf(directions).size() != directions.size()) {
      throw new FramewalkException("a direction is listed twice; list each once");
    }
    if (directions.size() < layout.directions().size()) {
      throw new FramewalkException(
          layout.word() + " needs all four directions; list up, down, left and right");
    }
  }

  public static LayoutChoice of(Layout layout) {
    return new LayoutChoice(layout, layout.directions(), 0);
  }

  public LayoutChoice withDirections(List<Facing> directions) {
    return new LayoutChoice(layout, directions, character);
  }

  public LayoutChoice withCharacter(int character) {
    return new LayoutChoice(layout, directions, character);
  }
}
