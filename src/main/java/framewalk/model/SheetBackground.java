package framewalk.model;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an image has behind its art in place of transparency. Unlike a colour key, it need not be
 * exact, and is removed from the outside in.
 *
 * @param color {@code 0xRRGGBB}
 * @param tolerance about how far a pixel may stray from the colour, in levels out of 255
 * @param enclosed whether it also goes where art surrounds it, as a colour key would
 * @param checkerboard the squares of a second colour, if there are any
 */
public record SheetBackground(
    int color, int tolerance, boolean enclosed, @Nullable Checkerboard checkerboard) {
  public static final int MOST_TOLERANCE = 100;

  public SheetBackground {
    color &= 0xffffff;
    Check.between("the tolerance", tolerance, 0, MOST_TOLERANCE);
  }

  /** Exactly one colour, which stays where art surrounds it. */
  public static SheetBackground of(int color) {
    return new SheetBackground(color, 0, false, null);
  }

  /** Whether it is a colour that artists choose because their art has nothing like it. */
  public boolean isVivid() {
    IntSummaryStatistics channels =
        IntStream.of(0, 8, 16).map(shift -> color >> shift & 255).summaryStatistics();
    return channels.getMax() - channels.getMin() >= 170;
  }

  public SheetBackground withTolerance(int tolerance) {
    return new SheetBackground(color, tolerance, enclosed, checkerboard);
  }

  public SheetBackground withEnclosed(boolean enclosed) {
    return new SheetBackground(color, tolerance, enclosed, checkerboard);
  }

  /** The opaque colour that the background has at a pixel, given the colour that is seen there. */
  public int colorAt(int x, int y, int seen) {
    Checkerboard squares = checkerboard;
    if (squares == null) {
      return 0xff000000 | color;
    }
    // Resizing and compression blur the edges of the squares.
    boolean blurred = tolerance > 0 || squares.size() != Math.rint(squares.size());
    boolean mixed = squares.size() == 0 || (blurred && squares.isOnEdge(x, y));
    return 0xff000000
        | (mixed
            ? nearestMix(seen, squares.color())
            : squares.covers(x, y) ? squares.color() : color);
  }

  private int nearestMix(int seen, int other) {
    double along = 0;
    double length = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int step = (other >> shift & 255) - (color >> shift & 255);
      along += step * ((seen >> shift & 255) - (color >> shift & 255));
      length += step * step;
    }
    double share = Math.max(0, Math.min(1, along / Math.max(1, length)));
    int mix = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mix |=
          (int) ((color >> shift & 255) * (1 - share) + (other >> shift & 255) * share + 0.5)
              << shift;
    }
    return mix;
  }
}
