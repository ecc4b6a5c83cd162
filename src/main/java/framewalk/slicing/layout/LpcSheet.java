package framewalk.slicing.layout;

import framewalk.image.codec.CompactPixels;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.slicing.clips.CutSheet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Recognises the sheets of the Liberated Pixel Cup. Under the standard rows, its generator puts
 * blocks of oversize frames for long weapons: a row for each direction, of frames two or three
 * cells square, with the body in the middle.
 */
final class LpcSheet {
  /** Four rows of oversize frames, and how many of the sheet's own rows they take. */
  record OversizeBlock(List<List<Frame>> directions, int rows) {}

  private static final int DIRECTIONS = 4;

  /** How many frames each action has. The last has one row, and the others four. */
  private static final List<Integer> LENGTHS = List.of(7, 8, 9, 6, 13, 6);

  /** Ordinary cells, taken three by three, have a ninth of their art in the middle. */
  private static final double LEAST_SHARE_OF_BODY = 0.25;

  private LpcSheet() {}

  static boolean matches(CutSheet sheet) {
    return Layout.LPC.fits(sheet.cells())
        && IntStream.range(0, Layout.LPC_ROWS)
            .allMatch(row -> sheet.row(row).size() <= LENGTHS.get(row / DIRECTIONS))
        // Oversize frames widen a sheet, and then its size alone says too little.
        && (sheet.columns() == Layout.LPC_COLUMNS || hasStandardActions(sheet));
  }

  /** Whether most of the rows are exactly as long as the standard's. */
  private static boolean hasStandardActions(CutSheet sheet) {
    long used =
        IntStream.range(0, Layout.LPC_ROWS).filter(row -> !sheet.row(row).isEmpty()).count();
    long exact =
        IntStream.range(0, Layout.LPC_ROWS)
            .filter(row -> sheet.row(row).size() == LENGTHS.get(row / DIRECTIONS))
            .count();
    return 2 * exact > used;
  }

  /** The block that starts at this row, if one does. */
  static Optional<OversizeBlock> oversizeAt(CutSheet sheet, int row) {
    return blockAt(sheet, row, 3).or(() -> blockAt(sheet, row, 2));
  }

  private static Optional<OversizeBlock> blockAt(CutSheet sheet, int top, int span) {
    if (top + DIRECTIONS * span > sheet.cells().rows()) {
      return Optional.empty();
    }
    List<List<Frame>> directions =
        IntStream.range(0, DIRECTIONS)
            .mapToObj(direction -> framesOf(sheet, top + direction * span, span))
            .takeWhile(frames -> haveBodiesInTheMiddle(sheet, frames))
            .toList();
    return directions.size() == DIRECTIONS
        ? Optional.of(new OversizeBlock(directions, DIRECTIONS * span))
        : Optional.empty();
  }

  private static List<Frame> framesOf(CutSheet sheet, int row, int span) {
    Grid grid = sheet.cells().grid();
    return sheet.used(
        sheet.columns() / span,
        i ->
            Frame.of(
                grid.cell(i * span, row).union(grid.cell((i + 1) * span - 1, row + span - 1))));
  }

  private static boolean haveBodiesInTheMiddle(CutSheet sheet, List<Frame> frames) {
    Grid grid = sheet.cells().grid();
    CompactPixels pixels = sheet.picture().image();
    long inBodies = 0;
    long inFrames = 0;
    for (Frame frame : frames) {
      Rect area = frame.area();
      // A body is half as wide as its cell.
      Rect body =
          new Rect(
              area.x() + area.width() / 2 - grid.width() / 4,
              area.y() + (area.height() - grid.height()) / 2,
              grid.width() / 2,
              grid.height());
      inBodies += visiblePixels(pixels, body);
      inFrames += visiblePixels(pixels, area);
    }
    return inBodies > LEAST_SHARE_OF_BODY * inFrames;
  }

  private static int visiblePixels(CompactPixels pixels, Rect area) {
    int count = 0;
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        count += pixels.get(x, y) >>> 24 == 0 ? 0 : 1;
      }
    }
    return count;
  }
}
