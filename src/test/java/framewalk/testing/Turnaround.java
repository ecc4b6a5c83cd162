package framewalk.testing;

import framewalk.model.Heading;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.List;
import java.util.stream.Stream;

/** A round figure with a face and a bag, drawn from any side in cells of 32×32. */
public final class Turnaround {
  public static final int CELL = 32;

  private static final int HAIR = 0xff663311;
  private static final int SKIN = 0xffffcc99;
  private static final int EYE = 0xff000000;
  private static final int BAG = 0xffcc3333;

  private Turnaround() {}

  /** The directions with these words, which are separated by spaces. */
  public static List<Heading> order(String words) {
    return Stream.of(words.split(" ")).map(word -> Heading.named(word).orElseThrow()).toList();
  }

  /** A walk of four frames for each direction, along a row or down a column. */
  public static Pixels sheet(List<Heading> order, boolean byColumn) {
    int across = order.size() * CELL;
    Pixels sheet = byColumn ? new Pixels(across, 4 * CELL) : new Pixels(4 * CELL, across);
    for (int line = 0; line < order.size(); line++) {
      for (int step = 0; step < 4; step++) {
        Sheets.paste(
            pose(order.get(line), step),
            sheet,
            CELL * (byColumn ? line : step),
            CELL * (byColumn ? step : line));
      }
    }
    return sheet;
  }

  private static Pixels pose(Heading way, int step) {
    Pixels cell = new Pixels(CELL, CELL);
    for (int x = 6; x < 26; x++) {
      double round = Math.toDegrees(Math.asin((x - 15.5) / 10)) + 45 * Heading.DOWN.stepsTo(way);
      double fromNose = Math.abs(Math.IEEEremainder(round, 360));
      cell.fill(new Rect(x, 3, 1, 12), fromNose < 65 ? SKIN : HAIR);
      cell.fill(new Rect(x, 15, 1, 9), fromNose > 140 ? BAG : Sheets.BLUE);
      if (fromNose > 15 && fromNose < 32) {
        cell.fill(new Rect(x, 7, 1, 3), EYE);
      }
    }
    cell.fill(new Rect(10, 24, 4, step == 1 ? 3 : 5), HAIR);
    cell.fill(new Rect(18, 24, 4, step == 3 ? 3 : 5), HAIR);
    return cell;
  }
}
