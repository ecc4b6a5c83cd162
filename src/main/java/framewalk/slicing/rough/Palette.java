package framewalk.slicing.rough;

import framewalk.analysis.Colors;
import framewalk.analysis.Picture;
import framewalk.model.Rect;
import framewalk.slicing.grid.art.CellSampling;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A sample of the colours in some parts of a picture. */
final class Palette {
  private static final int SAMPLES = 1024;

  private static final int NEAR = 60;
  private static final int NOISE = 14;

  private final int[] colors;

  Palette(int[] colors) {
    this.colors = colors;
  }

  static Palette of(Picture picture, List<Rect> areas) {
    IntStream.Builder colors = IntStream.builder();
    for (Rect area : areas) {
      for (int at :
          CellSampling.spread(area.width() * area.height(), 64 + SAMPLES / areas.size())) {
        int color = picture.image().get(area.x() + at % area.width(), area.y() + at / area.width());
        if (color >>> 24 > 63) {
          colors.add(color | 0xff000000);
        }
      }
    }
    return new Palette(colors.build().toArray());
  }

  int mean() {
    int mean = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      long sum = 0;
      for (int color : colors) {
        sum += color >> shift & 255;
      }
      mean |= (int) (sum / Math.max(1, colors.length)) << shift;
    }
    return mean;
  }

  double shareNear(int color) {
    return shareOf(each -> Colors.distance(each, color) <= NEAR);
  }

  private double shareOf(IntPredicate test) {
    int count = 0;
    for (int color : colors) {
      count += test.test(color) ? 1 : 0;
    }
    return (double) count / Math.max(1, colors.length);
  }

  /**
   * Whether all are mixes of two, as ink and its paper or its outline give.
   *
   * @param ground the colour behind them, or 0; compression blurs a hue that differs from it
   */
  boolean isTwoTone(int ground) {
    int middle = Colors.brightness(mean());
    int dark =
        new Palette(
                Arrays.stream(colors)
                    .filter(color -> Colors.brightness(color) <= middle + 1)
                    .toArray())
            .mean();
    int light =
        new Palette(
                Arrays.stream(colors)
                    .filter(color -> Colors.brightness(color) >= middle - 1)
                    .toArray())
            .mean();
    int noise =
        ground == 0 ? NOISE : NOISE + Math.max(hueGap(mean(), ground), hueGap(dark, light)) / 3;
    return shareOf(color -> distanceToLine(color, dark, light) <= noise) >= 0.92;
  }

  private static int hueGap(int one, int other) {
    IntSummaryStatistics steps =
        IntStream.of(0, 8, 16)
            .map(shift -> (one >> shift & 255) - (other >> shift & 255))
            .summaryStatistics();
    return steps.getMax() - steps.getMin();
  }

  private static double distanceToLine(int color, int from, int to) {
    double along = 0;
    double length = 0;
    double far = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int step = (to >> shift & 255) - (from >> shift & 255);
      int offset = (color >> shift & 255) - (from >> shift & 255);
      along += step * offset;
      length += step * step;
      far += offset * offset;
    }
    return Math.sqrt(Math.max(0, far - along * along / Math.max(1, length)));
  }

  /** From 0 for no colour in common to 1 for the same colours in the same shares. */
  double overlap(Palette other) {
    double[] own = shares();
    double[] others = other.shares();
    return IntStream.range(0, own.length).mapToDouble(i -> Math.min(own[i], others[i])).sum();
  }

  /** In each of 512 coarse colours. */
  private double[] shares() {
    double[] shares = new double[512];
    for (int color : colors) {
      shares[(color >> 15 & 0x1c0) | (color >> 10 & 0x38) | (color >> 5 & 7)] +=
          1.0 / colors.length;
    }
    return shares;
  }
}
