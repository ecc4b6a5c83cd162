package framewalk.analysis;

import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Where a character stands in its frames. */
public final class Feet {
  /** Enough frames to find the commonest row, however many there are. */
  private static final int SAMPLES = 512;

  private Feet() {}

  /**
   * The whole pixel at the frame's centre and under the commonest lowest row of art. The commonest,
   * since a jump lifts the feet in some frames and a weapon reaches below them in others.
   */
  public static Optional<Point> of(List<Frame> frames, Pictures pictures) {
    Map<Integer, Integer> framesByBottom = new TreeMap<>(Comparator.reverseOrder());
    int width = 0;
    for (int i = 0; i < frames.size(); i += 1 + frames.size() / SAMPLES) {
      Frame frame = frames.get(i);
      Rect art = pictures.of(frame).map(picture -> picture.uprightArt(frame)).orElse(Rect.EMPTY);
      if (!art.isEmpty()) {
        Rect trim = frame.trim();
        framesByBottom.merge(art.bottom() + (trim == null ? 0 : trim.y()), 1, Integer::sum);
        width = width == 0 ? frame.fullSize().width() : width;
      }
    }
    int centre = width / 2;
    return framesByBottom.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(commonest -> new Point(centre, commonest.getKey()));
  }
}
