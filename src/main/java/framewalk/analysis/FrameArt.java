package framewalk.analysis;

import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.Optional;

/**
 * A frame's art, upright and unflipped, to compare with another's. Positions are in the full frame.
 */
final class FrameArt {
  /** Comparing more pixels than this would cost time and change no answer. */
  private static final int MOST_SAMPLES = 1_500;

  private static final int LIKE_COLOR = 48;
  private static final int FARTHEST = 12;

  private final Pixels pixels;
  private final Rect bounds;
  private final int stride;

  private FrameArt(Pixels pixels, Rect bounds) {
    this.pixels = pixels;
    this.bounds = bounds;
    stride = (int) Math.ceil(Math.sqrt((double) bounds.width() * bounds.height() / MOST_SAMPLES));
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
    double weight = 0;
    double x = 0;
    double y = 0;
    for (int i = 0; i < pixels.argb().length; i++) {
      int alpha = pixels.argb()[i] >>> 24;
      int row = i / pixels.width();
      weight += alpha;
      x += alpha * (i % pixels.width() + 0.5);
      y += alpha * (row + 0.5);
    }
    return new Point(bounds.x() + x / weight, bounds.y() + y / weight);
  }

  /**
   * How far the art has moved from an earlier pose: where most of its colours fall on their like.
   */
  Point shiftFrom(FrameArt earlier) {
    Point there = earlier.centre();
    Point here = centre();
    Point byWeight = new Point(here.x() - there.x(), here.y() - there.y()).rounded();
    Point best = byWeight;
    for (int step = stride; step >= 1; step /= 2) {
      best = bestNear(earlier, best, step, step == stride ? FARTHEST : 2);
    }
    // Poses with little in common, such as two different objects, match anywhere equally badly.
    return likeness(earlier, (int) best.x(), (int) best.y()) < 0.3 ? byWeight : best;
  }

  private Point bestNear(FrameArt earlier, Point start, int step, int steps) {
    Point best = start;
    double most = -1;
    for (int down = -steps; down <= steps; down++) {
      for (int across = -steps; across <= steps; across++) {
        int dx = (int) start.x() + across * step;
        int dy = (int) start.y() + down * step;
        double score = likeness(earlier, dx, dy) - 1e-6 * (Math.abs(across) + Math.abs(down));
        if (score > most) {
          most = score;
          best = new Point(dx, dy);
        }
      }
    }
    return best;
  }

  private double likeness(FrameArt earlier, int dx, int dy) {
    int samples = 0;
    int alike = 0;
    for (int y = 0; y < pixels.height(); y += stride) {
      for (int x = 0; x < pixels.width(); x += stride) {
        int color = pixels.get(x, y);
        if (color >>> 24 != 0) {
          samples++;
          alike += isLike(color, earlier.at(bounds.x() + x - dx, bounds.y() + y - dy)) ? 1 : 0;
        }
      }
    }
    return (double) alike / Math.max(1, samples);
  }

  private int at(int x, int y) {
    boolean inside =
        x >= bounds.x() && y >= bounds.y() && x < bounds.right() && y < bounds.bottom();
    return inside ? pixels.get(x - bounds.x(), y - bounds.y()) : 0;
  }

  private static boolean isLike(int one, int other) {
    int difference = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      difference += Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff));
    }
    return other >>> 24 != 0 && difference < LIKE_COLOR;
  }
}
