package framewalk.slicing.layout;

import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A layout as it applies to one sheet.
 *
 * @param directions the way that each row (or column) faces, in order; may be empty for plain rows
 *     and columns
 * @param character which of a sheet's characters, from 0
 * @param byColumn whether eight directions are a column each
 */
public record LayoutChoice(
    Layout layout, List<Heading> directions, int character, boolean byColumn) {
  /** One clip a row. */
  public static final LayoutChoice ROWS = of(Layout.ROWS);

  public LayoutChoice {
    directions = List.copyOf(directions);
    if (Set.copyOf(directions).size() != directions.size()) {
      throw new FramewalkException("a direction is listed twice; list each once");
    }
    if (layout == Layout.EIGHT_DIRECTION) {
      long shown =
          directions.stream().flatMap(way -> Stream.of(way, way.mirrored())).distinct().count();
      if (shown < 8 || (directions.size() != 8 && directions.size() != 5)) {
        throw new FramewalkException(
            "eight-direction needs all eight directions, or five to mirror; list them, as in down,down_left,left,up_left,up");
      }
    } else if (!layout.directions().isEmpty() && directions.size() != layout.directions().size()) {
      throw new FramewalkException(
          layout.word() + " needs all four directions; list up, down, left and right");
    }
  }

  public LayoutChoice(Layout layout, List<Heading> directions, int character) {
    this(layout, directions, character, false);
  }

  public static LayoutChoice of(Layout layout) {
    return new LayoutChoice(layout, layout.directions(), 0);
  }

  public LayoutChoice withDirections(List<Heading> directions) {
    return new LayoutChoice(layout, directions, character, byColumn);
  }

  public LayoutChoice withCharacter(int character) {
    return new LayoutChoice(layout, directions, character, byColumn);
  }
}
