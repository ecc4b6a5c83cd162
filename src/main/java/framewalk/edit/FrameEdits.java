package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import framewalk.playback.Schedule;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Edits to a clip's list of frames. A frame's hold, hotspot, events and boxes go wherever it does.
 */
public final class FrameEdits {
  private FrameEdits() {}

  /** Puts frames into the gap before this index. */
  public static Clip insert(Clip clip, int gap, List<Frame> frames) {
    List<Frame> all = new ArrayList<>(clip.frames());
    all.addAll(gap, frames);
    return clip.withFrames(all);
  }

  public static Clip delete(Clip clip, List<Integer> indexes) {
    Set<Integer> gone = Set.copyOf(indexes);
    return clip.withFrames(
        at(
            clip,
            IntStream.range(0, clip.frames().size())
                .boxed()
                .filter(i -> !gone.contains(i))
                .toList()));
  }

  /** Gathers these frames, in their order, at the gap before the frame now at this index. */
  public static Clip move(Clip clip, List<Integer> indexes, int gap) {
    return insert(delete(clip, indexes), placeAfterMove(indexes, gap), at(clip, indexes));
  }

  /** The index that the first of the frames has after {@link #move}. */
  public static int placeAfterMove(List<Integer> indexes, int gap) {
    return gap - (int) indexes.stream().filter(index -> index < gap).count();
  }

  /** These frames exchange places, last with first; the others stay. */
  public static Clip reverse(Clip clip, List<Integer> indexes) {
    List<Frame> frames = new ArrayList<>(clip.frames());
    for (int i = 0; i < indexes.size(); i++) {
      frames.set(indexes.get(i), clip.frames().get(indexes.get(indexes.size() - 1 - i)));
    }
    return clip.withFrames(frames);
  }

  public static Clip change(Clip clip, List<Integer> indexes, UnaryOperator<Frame> change) {
    List<Frame> frames = new ArrayList<>(clip.frames());
    indexes.forEach(index -> frames.set(index, change.apply(frames.get(index))));
    return clip.withFrames(frames);
  }

  public static List<Frame> at(Clip clip, List<Integer> indexes) {
    return indexes.stream().map(clip.frames()::get).toList();
  }

  public static List<Integer> allOf(Clip clip) {
    return IntStream.range(0, clip.frames().size()).boxed().toList();
  }

  public static double millisOf(Clip clip, Frame frame) {
    return frame.hold() * 1000 / clip.fps();
  }

  public static Clip withMillis(Clip clip, List<Integer> indexes, double millis) {
    checkMillis(millis);
    return change(clip, indexes, frame -> frame.withHold(millis * clip.fps() / 1000));
  }

  /** Sets the length of one pass by the frame rate, so that the holds keep their proportions. */
  public static Clip withLength(Clip clip, double millis) {
    checkMillis(millis);
    double now = Schedule.of(clip).durationsMs().stream().mapToDouble(Double::doubleValue).sum();
    return now == 0
        ? clip
        : clip.withFps(
            new BigDecimal(clip.fps() * now / millis, new MathContext(10)).doubleValue());
  }

  private static void checkMillis(double millis) {
    if (!(millis >= 1 && millis <= 3_600_000)) {
      throw new FramewalkException("use 1 ms to an hour");
    }
  }

  /** Moves these frames' hotspots by so much as they are shown, giving each one of its own. */
  public static Clip nudge(Clip clip, List<Integer> indexes, double dx, double dy) {
    Point step = clip.flip().mirrorHotspot(new Point(dx, dy), 0, 0);
    return change(
        clip,
        indexes,
        frame -> {
          Point moved = clip.hotspotOf(frame).plus(step.x(), step.y());
          return frame.withHotspot(moved.equals(clip.hotspot()) ? null : moved);
        });
  }

  /** Adds an event to these frames, and takes it from all the others. */
  public static Clip withEventOn(Clip clip, String event, List<Integer> indexes) {
    Set<Integer> wanted = Set.copyOf(indexes);
    List<Frame> frames = new ArrayList<>();
    for (Frame frame : clip.frames()) {
      List<String> events = new ArrayList<>(frame.events());
      if (!wanted.contains(frames.size())) {
        events.removeIf(event::equals);
      } else if (!events.contains(event)) {
        events.add(event);
      }
      frames.add(frame.withEvents(events));
    }
    return clip.withFrames(frames);
  }

  /** The events of any of these frames, each once. */
  public static List<String> eventsOf(List<Frame> frames) {
    return frames.stream().flatMap(frame -> frame.events().stream()).distinct().toList();
  }

  /**
   * Makes these the events that the frames have between them. A new one goes to every frame; one
   * that was there stays only where it was.
   */
  public static Clip withEventsAmong(Clip clip, List<Integer> indexes, List<String> events) {
    Set<String> old = Set.copyOf(eventsOf(at(clip, indexes)));
    return change(
        clip,
        indexes,
        frame ->
            frame.withEvents(
                events.stream()
                    .filter(event -> frame.events().contains(event) || !old.contains(event))
                    .toList()));
  }

  /** Whether an edit that keeps the frames in place has taken an event from any of them. */
  public static boolean losesEvents(Clip before, Clip after) {
    return allOf(before).stream()
        .anyMatch(
            i -> !after.frames().get(i).events().containsAll(before.frames().get(i).events()));
  }

  /** The frame with its own boxes and points moved by so much. Its hotspot stays. */
  public static Frame withMarksMoved(Frame frame, double dx, double dy) {
    return frame
        .withBoxes(
            frame.boxes().stream()
                .map(box -> box.withBounds(box.x() + dx, box.y() + dy, box.width(), box.height()))
                .toList())
        .withPoints(
            frame.points().stream()
                .map(point -> point.withPosition(point.position().plus(dx, dy)))
                .toList());
  }
}
