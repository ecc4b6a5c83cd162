package framewalk.slicing.grid;

import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the lines of credits under the art, which would otherwise run across every cut. */
final class Caption {
  private static final int MOST_LINES = 4;
  private static final int SHORTEST = 4;
  private static final int TALLEST = 48;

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

  /** Text is a long, close run of thin strokes, in one colour or in colours of its own. */
  private boolean isText(int start, int end) {
    BitSet columns = new BitSet();
    IntStream.Builder ink = IntStream.builder();
    int mostStrokes = 0;
    for (int y = start; y < end; y++) {
      int strokes = 0;
      for (int x = 0; x < pixels.width(); x++) {
        if (background.isSolid(pixels.get(x, y))) {
          columns.set(x);
          ink.add(pixels.get(x, y) | 0xFF000000);
          strokes += x == 0 || !background.isSolid(pixels.get(x - 1, y)) ? 1 : 0;
        }
      }
      mostStrokes = Math.max(mostStrokes, strokes);
    }
    int height = end - start;
    int width = columns.length() - columns.nextSetBit(0);
    boolean close = width >= 2.5 * height && columns.cardinality() >= 0.5 * width;
    boolean thin = mostStrokes >= 5 && mostStrokes * height >= 1.2 * columns.cardinality();
    return close
        && thin
        && !keepsToColumns(columns, start)
        && hasOwnInk(ink.build().toArray(), start);
  }

  /** A last row of sparks can look like text, but it leaves the gaps that the rows above leave. */
  private boolean keepsToColumns(BitSet columns, int start) {
    int[] rows = Sampling.spread(start, 256);
    int gaps = 0;
    int inked = 0;
    for (int x = columns.nextSetBit(0); x < columns.length(); x++) {
      int column = x;
      if (Arrays.stream(rows).noneMatch(y -> background.isSolid(pixels.get(column, y)))) {
        gaps++;
        inked += columns.get(x) ? 1 : 0;
      }
    }
    return gaps >= 8 && inked < 0.2 * gaps;
  }

  private boolean hasOwnInk(int[] ink, int start) {
    int[] art =
        Arrays.stream(Sampling.spread(start * pixels.width(), 16_384))
            .map(i -> pixels.argb()[i])
            .filter(background::isSolid)
            .map(color -> color | 0xFF000000)
            .toArray();
    Colors.Count main = Colors.commonest(ink);
    if (main.times() >= 0.9 * ink.length) {
      return Arrays.stream(art).filter(color -> color == main.color()).count() < 0.5 * art.length;
    }
    Set<Integer> palette = Arrays.stream(art).boxed().collect(Collectors.toSet());
    int[] shades = Arrays.stream(ink).distinct().toArray();
    return Arrays.stream(shades).filter(palette::contains).count() < 0.15 * shades.length;
  }
}
