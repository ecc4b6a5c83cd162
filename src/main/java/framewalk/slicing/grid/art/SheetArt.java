package framewalk.slicing.grid.art;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A sheet without what belongs to no frame: its background, drawn grid lines and caption. */
public final class SheetArt {
  private final Pixels pixels;
  private final List<Rect> erased;
  private final OptionalInt colorKey;
  private final Background background;
  private final DrawnLines drawnLines;
  private final BitSet usedColumns = new BitSet();
  private final BitSet usedRows = new BitSet();
  private final int captionTop;

  public SheetArt(Pixels pixels) {
    this(pixels, List.of());
  }

  /** {@code erased} are the areas, now clear, where the sheet had text. */
  public SheetArt(Pixels pixels, List<Rect> erased) {
    this.pixels = pixels;
    this.erased = erased;
    colorKey = ColorKeys.detect(pixels);
    background = Background.of(pixels, colorKey);
    drawnLines = DrawnLines.find(pixels, background);
    findUsedRows();
    captionTop = Caption.top(pixels, background, usedRows);
    usedRows.clear(captionTop, pixels.height());
    findUsedColumns();
  }

  private void findUsedRows() {
    for (int y = 0; y < pixels.height(); y++) {
      Cancellation.stopIfInterrupted();
      boolean used = false;
      for (int x = 0; !used && x < pixels.width(); x++) {
        used = background.shows(pixels.get(x, y)) && !drawnLines.columns().get(x);
      }
      usedRows.set(y, used && !drawnLines.rows().get(y));
    }
  }

  private void findUsedColumns() {
    boolean[] used = new boolean[pixels.width()];
    for (int y : usedRows.stream().toArray()) {
      Cancellation.stopIfInterrupted();
      for (int x = 0; x < used.length; x++) {
        if (!used[x] && background.shows(pixels.get(x, y))) {
          used[x] = true;
        }
      }
    }
    for (int x = 0; x < used.length; x++) {
      usedColumns.set(x, used[x] && !drawnLines.columns().get(x));
    }
  }

  public OptionalInt colorKey() {
    return colorKey;
  }

  public int length(Axis axis) {
    return axis.length(pixels);
  }

  /** The line where the caption starts, or else the sheet's length. */
  public int limit(Axis axis) {
    return axis == Axis.X ? pixels.width() : captionTop;
  }

  /** Whether text was erased, so that the cells need not start or end with the image. */
  public boolean hadText() {
    return !erased.isEmpty();
  }

  /** The line after any text that came before all the art; 0 if there was none. */
  public int afterText(Axis axis) {
    int first = used(axis).nextSetBit(0);
    return textBeside(axis)
        .mapToInt(area -> axis == Axis.X ? area.right() : area.bottom())
        .filter(end -> end <= first)
        .max()
        .orElse(0);
  }

  /** The line where any text started that came after all the art; the length if there was none. */
  public int beforeText(Axis axis) {
    return textBeside(axis)
        .mapToInt(area -> axis == Axis.X ? area.x() : area.y())
        .filter(start -> start >= used(axis).length())
        .min()
        .orElse(length(axis));
  }

  private Stream<Rect> textBeside(Axis axis) {
    return erased.stream()
        .filter(area -> axis == Axis.Y || !usedRows.get(area.y(), area.bottom()).isEmpty());
  }

  /** The lines that hold any art, however faint. */
  public BitSet used(Axis axis) {
    return axis == Axis.X ? usedColumns : usedRows;
  }

  public BitSet drawnLines(Axis axis) {
    return drawnLines.along(axis);
  }

  /** The colour of solid art at a point on a used row and column, or else 0. */
  int color(Axis axis, int line, int along) {
    int pixel = axis.pixel(pixels, line, along);
    return background.isSolid(pixel) ? pixel : 0;
  }

  /** The colours of each line where it meets up to {@code depth} of the used lines across it. */
  public int[][] sample(Axis axis, int depth) {
    int[] across = used(axis.other()).stream().toArray();
    int[] picks = CellSampling.spread(across.length, depth);
    int[] blank = new int[picks.length];
    int[][] lines = new int[length(axis)][];
    for (int line = 0; line < lines.length; line++) {
      lines[line] = blank;
      if (used(axis).get(line)) {
        lines[line] = new int[picks.length];
        for (int i = 0; i < picks.length; i++) {
          lines[line][i] = color(axis, line, across[picks[i]]);
        }
      }
    }
    return lines;
  }
}
