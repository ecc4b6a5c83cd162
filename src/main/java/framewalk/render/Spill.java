package framewalk.render;

import framewalk.model.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Takes the hue of a vivid background out of the rim of the art, where compression has smeared it.
 * Each pixel keeps its brightness, and as much of that hue as the art just inside it has.
 */
final class Spill {
  private static final int REACH = 2;

  private final Pixels art;

  /**
   * The background's hue, as a step of length 1 in red, green and blue that changes no brightness.
   */
  private final double[] hue;

  private Spill(Pixels art, int background) {
    this.art = art;
    double[] step = hueOf(background);
    double length = Math.sqrt(Arrays.stream(step).map(part -> part * part).sum());
    hue = Arrays.stream(step).map(part -> part / length).toArray();
  }

  /** Changes art whose background has been cleared. */
  static void remove(Pixels art, int background) {
    Spill spill = new Spill(art, background);
    int[] rim =
        IntStream.range(0, art.argb().length).filter(at -> Fringe.isOnEdge(art, at)).toArray();
    Arrays.stream(rim).forEach(spill::cleanRound);
  }

  private static double[] hueOf(int color) {
    int red = color >> 16 & 255;
    int green = color >> 8 & 255;
    int blue = color & 255;
    double light = 0.3 * red + 0.59 * green + 0.11 * blue;
    return new double[] {red - light, green - light, blue - light};
  }

  private double amountIn(int color) {
    double[] own = hueOf(color);
    return own[0] * hue[0] + own[1] * hue[1] + own[2] * hue[2];
  }

  private void cleanRound(int at) {
    int x = at % art.width();
    int y = at / art.width();
    Rect near =
        new Rect(x - REACH, y - REACH, 2 * REACH + 1, 2 * REACH + 1).intersection(art.bounds());
    double least = Double.MAX_VALUE;
    for (int row = near.y(); row < near.bottom(); row++) {
      for (int column = near.x(); column < near.right(); column++) {
        int color = art.get(column, row);
        least = color >>> 24 == 255 ? Math.min(least, amountIn(color)) : least;
      }
    }
    Rect beside = new Rect(x - 1, y - 1, 3, 3).intersection(art.bounds());
    for (int row = beside.y(); row < beside.bottom(); row++) {
      for (int column = beside.x(); column < beside.right(); column++) {
        art.set(column, row, limited(art.get(column, row), Math.max(0, least)));
      }
    }
  }

  private int limited(int color, double most) {
    double excess = amountIn(color) - most;
    if (excess <= 0 || color >>> 24 == 0) {
      return color;
    }
    int result = color & 0xff000000;
    for (int channel = 0; channel < 3; channel++) {
      int shift = 16 - 8 * channel;
      result |=
          (int) Math.max(0, Math.min(255, (color >> shift & 255) - excess * hue[channel] + 0.5))
              << shift;
    }
    return result;
  }
}
