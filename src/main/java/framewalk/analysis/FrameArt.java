package framewalk.analysis;

import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/**
 * A frame's art, upright and unflipped, to compare with another's. Positions are in the full frame.
 */
final class FrameArt {
  /** Comparing more pixels than this would cost time and change no answer. */
  private static final int MOST_SAMPLES = 1_500;

  private static final int FARTHEST = 12;

  private final Pixels pixels;
  private final Rect bounds;
  private final int stride;
  private final Point centre;

  /** The pixels that lie a whole number of strides from the corner, and how many are visible. */
  private final Pixels sampled;

  private final long samples;

  private FrameArt(Pixels pixels, Rect bounds) {
    this.pixels = pixels;
    this.bounds = bounds;
    stride = (int) Math.ceil(Math.sqrt((double) bounds.width() * bounds.height() / MOST_SAMPLES));
    centre = weigh();
    sampled = sampledFrom(bounds.x(), bounds.y(), stride, stridesOver(stride));
    samples = Math.max(1, Arrays.stream(sampled.argb()).filter(color -> color >>> 24 != 0).count());
  }

  /** Empty if the frame shows nothing. */
  static Optional<FrameArt> of(Frame frame, Pictures pictures) {
    return VisibleArt.of(frame, pictures)
        .filter(art -> !art.bounds().isEmpty())
        .map(art -> new FrameArt(art.pixels(), art.bounds()));
  }

  Rect bounds() {
    return bounds;
  }

  /** The centre of its weight, which an outstretched arm moves far less than that of its bounds. */
  Point centre() {
    return centre;
  }

  private Point weigh() {
    long weight = 0;
    long x = 0;
    long y = 0;
    for (int row = 0; row < pixels.height(); row++) {
      for (int column = 0; column < pixels.width(); column++) {
        int alpha = pixels.get(column, row) >>> 24;
        weight += alpha;
        x += (long) alpha * column;
        y += (long) alpha * row;
      }
    }
    return new Point(
        bounds.x() + (x + weight / 2.0) / weight, bounds.y() + (y + weight / 2.0) / weight);
  }

  /**
   * How far the art has moved from an earlier pose: where most of its colours fall on their like.
   */
  Point shiftFrom(FrameArt earlier) {
    Point there = earlier.centre();
    Point here = centre();
    Point byWeight = new Point(here.x() - there.x(), here.y() - there.y()).rounded();
    Point best = bestNear(byWeight, stride, FARTHEST, coarseMatches(earlier, byWeight));
    for (int step = stride / 2; step >= 1; step /= 2) {
      best = bestNear(best, step, 2, (dx, dy) -> matches(earlier, dx, dy));
    }
    // Poses with little in common, such as two different objects, match anywhere equally badly.
    return (double) matches(earlier, (int) best.x(), (int) best.y()) / samples < 0.3
        ? byWeight
        : best;
  }

  private Point bestNear(Point start, int step, int steps, IntBinaryOperator matches) {
    Point best = start;
    double most = -1;
    for (int down = -steps; down <= steps; down++) {
      for (int across = -steps; across <= steps; across++) {
        int dx = (int) start.x() + across * step;
        int dy = (int) start.y() + down * step;
        double score =
            (double) matches.applyAsInt(dx, dy) / samples
                - 1e-6 * (Math.abs(across) + Math.abs(down));
        if (score > most) {
          most = score;
          best = new Point(dx, dy);
        }
      }
    }
    return best;
  }

  /** As {@link #matches}, for the shifts that are up to {@link #FARTHEST} strides from this one. */
  private IntBinaryOperator coarseMatches(FrameArt earlier, Point start) {
    int mostX = (int) start.x() + FARTHEST * stride;
    int mostY = (int) start.y() + FARTHEST * stride;
    int left = bounds.x() - mostX;
    int top = bounds.y() - mostY;
    // In strides from there: the part of the earlier pose that some shift reaches.
    Rect part =
        earlier
            .stridesOver(stride)
            .moved(
                -Math.floorDiv(left - earlier.bounds.x(), stride),
                -Math.floorDiv(top - earlier.bounds.y(), stride))
            .intersection(
                new Rect(0, 0, sampled.width() + 2 * FARTHEST, sampled.height() + 2 * FARTHEST));
    int[][] matches =
        LikePixels.counts(
            sampled,
            earlier.sampledFrom(left, top, stride, part),
            new Rect(-part.x(), -part.y(), 2 * FARTHEST + 1, 2 * FARTHEST + 1));
    return (dx, dy) -> matches[(mostY - dy) / stride][(mostX - dx) / stride];
  }

  private Rect stridesOver(int step) {
    return new Rect(0, 0, (bounds.width() + step - 1) / step, (bounds.height() + step - 1) / step);
  }

  /** Part of a grid of samples that starts at this place. */
  private Pixels sampledFrom(int left, int top, int step, Rect part) {
    Pixels grid = new Pixels(part.width(), part.height());
    for (int y = 0; y < part.height(); y++) {
      for (int x = 0; x < part.width(); x++) {
        grid.set(x, y, at(left + (part.x() + x) * step, top + (part.y() + y) * step));
      }
    }
    return grid;
  }

  /** How many samples have their like in the earlier pose, if the art has moved this far. */
  private int matches(FrameArt earlier, int dx, int dy) {
    int alike = 0;
    for (int y = 0; y < pixels.height(); y += stride) {
      for (int x = 0; x < pixels.width(); x += stride) {
        int color = pixels.get(x, y);
        if (color >>> 24 != 0) {
          alike += LikePixels.likeness(color, earlier.at(bounds.x() + x - dx, bounds.y() + y - dy));
        }
      }
    }
    return alike;
  }

  private int at(int x, int y) {
    boolean inside =
        x >= bounds.x() && y >= bounds.y() && x < bounds.right() && y < bounds.bottom();
    return inside ? pixels.get(x - bounds.x(), y - bounds.y()) : 0;
  }
}
