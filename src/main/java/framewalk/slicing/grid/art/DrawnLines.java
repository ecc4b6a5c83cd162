package framewalk.slicing.grid.art;

import framewalk.analysis.Colors;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.BitSet;

/** The columns and rows that are ruled between the frames, in one colour from edge to edge. */
record DrawnLines(BitSet columns, BitSet rows) {
  private static final int PROBES = 96;

  static DrawnLines find(Pixels pixels, Background background) {
    BitSet columns = flatLines(pixels, Axis.X, background);
    BitSet rows = flatLines(pixels, Axis.Y, background);
    DrawnLines none = new DrawnLines(new BitSet(), new BitSet());
    if (columns.isEmpty() && rows.isEmpty()) {
      return none;
    }
    int color =
        Colors.commonest(
                columns.isEmpty()
                    ? rows.stream().map(y -> pixels.get(0, y)).toArray()
                    : columns.stream().map(x -> pixels.get(x, 0)).toArray())
            .color();
    columns.stream()
        .filter(x -> pixels.get(x, 0) != color)
        .boxed()
        .toList()
        .forEach(columns::clear);
    rows.stream().filter(y -> pixels.get(0, y) != color).boxed().toList().forEach(rows::clear);
    DrawnLines lines = new DrawnLines(columns, rows);
    return lines.standApart(pixels, background, color) ? lines : none;
  }

  BitSet along(Axis axis) {
    return axis == Axis.X ? columns : rows;
  }

  private static BitSet flatLines(Pixels pixels, Axis axis, Background background) {
    BitSet flat = new BitSet();
    int[] probes = CellSampling.spread(axis.other().length(pixels), PROBES);
    for (int line = 0; line < axis.length(pixels); line++) {
      int color = axis.pixel(pixels, line, 0);
      boolean same = background.shows(color);
      for (int i = 0; same && i < probes.length; i++) {
        same = axis.pixel(pixels, line, probes[i]) == color;
      }
      flat.set(line, same);
    }
    return flat;
  }

  /** A pillar or the side of a crate is flat too, but it is part of the art next to it. */
  private boolean standApart(Pixels pixels, Background background, int color) {
    int width = pixels.width();
    int[] between =
        Arrays.stream(CellSampling.spread(pixels.argb().length, 4096))
            .filter(i -> !columns.get(i % width) && !rows.get(i / width))
            .map(i -> pixels.argb()[i])
            .toArray();
    if (Arrays.stream(between).noneMatch(background::isSolid)) {
      return false;
    }
    boolean crossed = !columns.isEmpty() && !rows.isEmpty();
    boolean ownColor = Arrays.stream(between).noneMatch(pixel -> pixel == color);
    double touched =
        Math.max(
            shareTouched(pixels, Axis.X, background), shareTouched(pixels, Axis.Y, background));
    if (crossed) {
      return ownColor || touched < 0.4;
    }
    return touched < (ownColor && rows.isEmpty() ? 0.4 : 0.05);
  }

  private double shareTouched(Pixels pixels, Axis axis, Background background) {
    BitSet lines = along(axis);
    int[] probes = CellSampling.spread(axis.other().length(pixels), PROBES);
    int beside = 0;
    int touched = 0;
    for (int line = 0; line < axis.length(pixels); line++) {
      if (!lines.get(line) && (lines.get(line + 1) || (line > 0 && lines.get(line - 1)))) {
        for (int along : probes) {
          if (!along(axis.other()).get(along)) {
            beside++;
            touched += background.isSolid(axis.pixel(pixels, line, along)) ? 1 : 0;
          }
        }
      }
    }
    return touched / Math.max(1.0, beside);
  }
}
