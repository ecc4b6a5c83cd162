package framewalk.slicing.grid.art;

import framewalk.analysis.Colors;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.BitSet;

/** Finds the lines of credits under the art, which would otherwise run across every cut. */
final class Caption {
  private static final int MOST_LINES = 4;
  private static final int SHORTEST = 4;
  private static final int TALLEST = 32;
  private static final int INKS = 5;

  private final Pixels pixels;
  private final Background background;

  private Caption(Pixels pixels, Background background) {
    this.pixels = pixels;
    this.background = background;
  }

  /** The caption's first row, or the sheet's height if it has none. */
  static int top(Pixels pixels, Background background, BitSet usedRows) {
    Caption caption = new Caption(pixels, background);
    int top = pixels.height();
    for (int line = 0; line < MOST_LINES; line++) {
      int end = usedRows.previousSetBit(top - 1) + 1;
      int start = usedRows.previousClearBit(end - 1) + 1;
      int height = end - start;
      boolean small = height <= TALLEST && height < tallestBand(usedRows, start);
      if (height < SHORTEST || !small || !caption.isText(start, end)) {
        break;
      }
      top = start;
    }
    return top;
  }

  private static int tallestBand(BitSet rows, int limit) {
    int tallest = 0;
    int start = rows.nextSetBit(0);
    while (start >= 0 && start < limit) {
      int end = rows.nextClearBit(start);
      tallest = Math.max(tallest, end - start);
      start = rows.nextSetBit(end);
    }
    return tallest;
  }

  /** Text is a long, close run of thin strokes, in a few colours that are not the art's. */
  private boolean isText(int start, int end) {
    BitSet columns = new BitSet();
    int mostEdges = 0;
    for (int y = start; y < end; y++) {
      int edges = 0;
      for (int x = 0; x < pixels.width(); x++) {
        boolean solid = background.isSolid(pixels.get(x, y));
        if (solid) {
          columns.set(x);
        }
        edges += x > 0 && isEdge(pixels.get(x - 1, y), pixels.get(x, y)) ? 1 : 0;
      }
      mostEdges = Math.max(mostEdges, edges);
    }
    int height = end - start;
    int width = columns.length() - columns.nextSetBit(0);
    boolean close = width >= 3.5 * height && columns.cardinality() >= 0.5 * width;
    boolean thin = mostEdges >= 10 && mostEdges * height >= 2.4 * columns.cardinality();
    return close && thin && hasOwnInk(start, end) && !keepsToColumns(columns, start);
  }

  private boolean isEdge(int left, int right) {
    boolean solid = background.isSolid(left);
    return solid != background.isSolid(right) || (solid && Colors.distance(left, right) > 96);
  }

  /** A last row of sparks can look like text, but it leaves the gaps that the rows above leave. */
  private boolean keepsToColumns(BitSet columns, int start) {
    int[] rows = CellSampling.spread(start, 256);
    int gaps = 0;
    int inked = 0;
    for (int x = columns.nextSetBit(0); x < columns.length(); x++) {
      int column = x;
      if (Arrays.stream(rows).noneMatch(y -> background.isSolid(pixels.get(column, y)))) {
        gaps++;
        inked += columns.get(x) ? 1 : 0;
      }
    }
    return gaps >= 3 && inked < 0.15 * gaps;
  }

  private boolean hasOwnInk(int start, int end) {
    double[] ink = palette(start, end);
    double[] art = palette(0, start);
    double shared = 0;
    for (int i = 0; i < ink.length; i++) {
      shared += Math.min(ink[i], art[i]);
    }
    double inFewColors = Arrays.stream(ink).sorted().skip(ink.length - INKS).sum();
    return shared < 0.5 && inFewColors >= 0.9;
  }

  /** The share of some rows' art in each of 64 coarse colours. */
  private double[] palette(int top, int bottom) {
    int[] colors =
        Arrays.stream(CellSampling.spread((bottom - top) * pixels.width(), 16_384))
            .map(i -> pixels.argb()[top * pixels.width() + i])
            .filter(background::isSolid)
            .toArray();
    double[] shares = new double[64];
    for (int color : colors) {
      shares[(color >> 18 & 0x30) | (color >> 12 & 0xC) | (color >> 6 & 3)] += 1.0 / colors.length;
    }
    return shares;
  }
}
