package framewalk.slicing.rough;

import framewalk.analysis.Colors;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.CellSampling;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the bars of solid colour, with writing on them, that run across a sheet's top or bottom.
 */
final class Banners {
  private static final int NOISE = 40;
  private static final int SHORTEST = 8;
  private static final int TALLEST = 256;

  private Banners() {}

  static List<Rect> on(Pixels pixels) {
    List<Rect> bars = Stream.of(true, false).flatMap(top -> at(pixels, top).stream()).toList();
    // Figures on a flat colour beside a banner can look like a second one.
    return bars.stream().mapToInt(Rect::height).sum() > pixels.height() - SHORTEST
        ? bars.stream().sorted(Comparator.comparingInt(Rect::height)).limit(1).toList()
        : bars;
  }

  private static Optional<Rect> at(Pixels pixels, boolean top) {
    int last = pixels.height() - 1;
    IntUnaryOperator rowAt = depth -> top ? depth : last - depth;
    int color = pixels.get(pixels.width() - 1, rowAt.applyAsInt(0));
    IntToDoubleFunction filled = depth -> shareOf(color, pixels, rowAt.applyAsInt(depth));
    if (color >>> 24 != 255 || filled.applyAsDouble(0) < 0.9) {
      return Optional.empty();
    }
    int deepest = Math.min(TALLEST, last - SHORTEST);
    int height = 1;
    // Writing never fills a row, so the bar goes on while its colour shows.
    while (height < deepest && filled.applyAsDouble(height) > 0.2) {
      height++;
    }
    // Compression may have given its last row the hue of the next, but not the brightness.
    boolean tinted =
        isAsBright(color, pixels, rowAt.applyAsInt(height))
            && !isAsBright(color, pixels, rowAt.applyAsInt(Math.min(last, height + 1)));
    int end = tinted ? height + 1 : height;
    boolean straight =
        end >= SHORTEST
            && end < deepest
            && Math.max(filled.applyAsDouble(end - 1), filled.applyAsDouble(end - 2)) >= 0.6;
    if (!straight
        || IntStream.range(end, end + SHORTEST).mapToDouble(filled).average().orElseThrow()
            > 0.25) {
      return Optional.empty();
    }
    Rect bar = new Rect(0, top ? 0 : last + 1 - end, pixels.width(), end);
    return Optional.of(bar).filter(found -> Writing.isOn(pixels.crop(bar), color));
  }

  private static double shareOf(int color, Pixels pixels, int y) {
    int[] columns = CellSampling.spread(pixels.width(), 256);
    int alike = 0;
    for (int x : columns) {
      alike += Colors.distance(pixels.get(x, y), color) <= NOISE ? 1 : 0;
    }
    return (double) alike / columns.length;
  }

  private static boolean isAsBright(int color, Pixels pixels, int y) {
    int[] columns = CellSampling.spread(pixels.width(), 64);
    return Arrays.stream(columns)
            .filter(
                x ->
                    Math.abs(Colors.brightness(pixels.get(x, y)) - Colors.brightness(color))
                        <= NOISE)
            .count()
        > 0.9 * columns.length;
  }
}
