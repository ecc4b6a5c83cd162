package framewalk.session.commands;

import framewalk.analysis.Alignment;
import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stands the frames of a clip whose rectangles have changed where their neighbours stand. */
final class ReshapedFrames {
  /** How many frames on each side are asked where the ground is. */
  private static final int NEIGHBOURS = 4;

  private final Clip before;
  private final Clip after;
  private final Pictures pictures;
  private final Set<Frame> untouched;

  private ReshapedFrames(Clip before, Clip after, Pictures pictures) {
    this.before = before;
    this.after = after;
    this.pictures = pictures;
    untouched = new HashSet<>(before.frames());
  }

  /** {@code after} is {@code before} with some rectangles merged, cut, moved, resized or added. */
  static Clip standing(Clip before, Clip after, Pictures pictures) {
    return before.equals(after) ? after : new ReshapedFrames(before, after, pictures).standing();
  }

  private Clip standing() {
    List<Frame> replaced = replacedFrames();
    List<Frame> frames = new ArrayList<>(after.frames());
    int reshaped = 0;
    for (int i = 0; i < frames.size(); i++) {
      Frame frame = frames.get(i);
      if (!untouched.contains(frame) && hasArt(frame)) {
        Frame old =
            replaced.isEmpty() ? null : replaced.get(Math.min(reshaped++, replaced.size() - 1));
        Point hotspot = hotspotOf(frame, old, neighboursOf(i));
        frames.set(i, frame.withHotspot(hotspot.equals(after.hotspot()) ? null : hotspot));
      }
    }
    return after.withFrames(frames);
  }

  /** Each showing of the largest rectangle that has gone. In a merge, that is the body. */
  private List<Frame> replacedFrames() {
    Set<Frame> kept = new HashSet<>(after.frames());
    List<Frame> gone =
        before.frames().stream().filter(frame -> !kept.contains(frame) && hasArt(frame)).toList();
    Optional<Rect> largest =
        gone.stream()
            .map(Frame::area)
            .max(Comparator.comparingLong(area -> (long) area.width() * area.height()));
    return gone.stream().filter(frame -> largest.equals(Optional.of(frame.area()))).toList();
  }

  /** Nearest first. */
  private List<Frame> neighboursOf(int index) {
    return IntStream.rangeClosed(1, NEIGHBOURS)
        .flatMap(distance -> IntStream.of(index - distance, index + distance))
        .filter(i -> i >= 0 && i < after.frames().size())
        .mapToObj(after.frames()::get)
        .filter(frame -> untouched.contains(frame) && hasArt(frame))
        .toList();
  }

  /** Along an axis on which the art has not changed, the hotspot stays where it was on it. */
  private Point hotspotOf(Frame frame, @Nullable Frame old, List<Frame> neighbours) {
    Rect art = artIn(frame);
    double gap = usualGap(neighbours).orElse(old == null ? 0 : Math.min(0, gapUnder(old)));
    double ground = art.bottom() + gap;
    if (old == null) {
      return new Point(matchedX(frame, neighbours), ground);
    }
    Rect oldArt = artIn(old);
    Rect was = artOnSheet(old);
    Rect is = artOnSheet(frame);
    Point oldHotspot = before.hotspotOf(old);
    if (was.equals(is)) {
      return oldHotspot.plus(art.x() - oldArt.x(), art.y() - oldArt.y());
    }
    if (frame.rotation() != 0 || was.intersection(is).isEmpty()) {
      return new Point(matchedX(frame, neighbours), ground);
    }
    Point kept =
        oldHotspot.plus(
            art.x() - is.x() + was.x() - oldArt.x(), art.y() - is.y() + was.y() - oldArt.y());
    boolean sameWidth = was.x() == is.x() && was.right() == is.right();
    // A whole figure that is given its weapon was in the right place; a piece of one may not be.
    boolean wasWhole =
        is.contains(was)
            && neighbours.stream().anyMatch(other -> artIn(other).width() <= was.width());
    // A figure that was in the air, over its row's ground line, stays there.
    boolean staysUp = gapUnder(old) > gap && kept.y() > ground;
    // Art that is added below the ground line, such as a sword, does not lift the figure.
    boolean staysDown = is.bottom() > was.bottom() && isOnGroundLine(old, neighbours);
    return new Point(
        sameWidth || wasWhole ? kept.x() : matchedX(frame, neighbours),
        was.bottom() == is.bottom() || staysUp || staysDown ? kept.y() : ground);
  }

  /** Whether most neighbours stand on the same row of the sheet as this frame. */
  private boolean isOnGroundLine(Frame frame, List<Frame> neighbours) {
    ToDoubleFunction<Frame> line = each -> artOnSheet(each).bottom() + gapUnder(each);
    long level =
        neighbours.stream()
            .filter(
                other ->
                    other.sheet() == frame.sheet()
                        && line.applyAsDouble(other) == line.applyAsDouble(frame))
            .count();
    return 2 * level > neighbours.size();
  }

  /** The commonest distance from the art down to the hotspot; of equally common ones, the least. */
  private Optional<Double> usualGap(List<Frame> neighbours) {
    List<Double> gaps = neighbours.stream().map(this::gapUnder).sorted().toList();
    return gaps.stream().max(Comparator.comparingInt(gap -> Collections.frequency(gaps, gap)));
  }

  private double gapUnder(Frame frame) {
    return before.hotspotOf(frame).y() - artIn(frame).bottom();
  }

  /** Where the frame best covers its nearest neighbour; with none, under its weight. */
  private double matchedX(Frame frame, List<Frame> neighbours) {
    Frame model = neighbours.isEmpty() ? frame : neighbours.get(0);
    Clip pair =
        Alignment.MATCH.applyTo(
            Clip.of(after.name(), List.of(model, frame)).withMode(PlayMode.ONCE), pictures);
    double matched = pair.hotspotOf(pair.frames().get(1)).x();
    return neighbours.isEmpty()
        ? matched
        : matched + before.hotspotOf(model).x() - pair.hotspotOf(pair.frames().get(0)).x();
  }

  private boolean hasArt(Frame frame) {
    return !artIn(frame).isEmpty();
  }

  /** In the full frame, upright, as a hotspot is measured. */
  private Rect artIn(Frame frame) {
    return pictures.artBounds(Clip.of(after.name(), List.of()), frame.withHotspot(null));
  }

  private Rect artOnSheet(Frame frame) {
    return artIn(frame.withTrim(null).withRotation(0)).moved(frame.area().x(), frame.area().y());
  }
}
