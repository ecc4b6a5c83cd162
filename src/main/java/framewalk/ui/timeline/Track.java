package framewalk.ui.timeline;

import framewalk.model.Frame;
import java.util.Arrays;
import java.util.List;

/** Where each frame of a clip lies along the timeline, in layout units from its start. */
final class Track {
  /** The width of a frame that is held once. */
  static final double UNIT = 68;

  private static final double NARROWEST = 8;
  private static final double WIDEST = 100_000;

  private final double[] edges;

  Track(List<Frame> frames) {
    edges = new double[frames.size() + 1];
    for (int i = 0; i < frames.size(); i++) {
      edges[i + 1] = edges[i] + Math.max(NARROWEST, Math.min(WIDEST, frames.get(i).hold() * UNIT));
    }
  }

  int count() {
    return edges.length - 1;
  }

  /** The left edge of this frame, which is the gap before it; {@code count} gives the end. */
  double edge(int gap) {
    return edges[gap];
  }

  double length() {
    return edges[count()];
  }

  /** The frame at this position, or the nearest one. There must be one. */
  int frameAt(double x) {
    int found = Arrays.binarySearch(edges, x);
    return Math.max(0, Math.min(count() - 1, found >= 0 ? found : -found - 2));
  }

  int gapNearest(double x) {
    if (count() == 0) {
      return 0;
    }
    int frame = frameAt(x);
    return x - edges[frame] < edges[frame + 1] - x ? frame : frame + 1;
  }
}
