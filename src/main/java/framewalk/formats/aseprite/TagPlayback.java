package framewalk.formats.aseprite;

import framewalk.image.ase.AseTag;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.PlayMode;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** How a sprite's tags play. A tag inside another plays in its own way each time it is reached. */
public final class TagPlayback {
  /** The order of Aseprite's timeline: by first frame, and outer tags before inner ones. */
  public static final Comparator<AseTag> TIMELINE_ORDER =
      Comparator.comparingInt(AseTag::from).thenComparing(AseTag::to, Comparator.reverseOrder());

  /** The sprite's frame numbers that make a clip, and how the clip goes through them. */
  record Plan(List<Integer> frames, PlayMode mode) {}

  /** The tags that change the order of frames, or repeat them. */
  private final NavigableSet<AseTag> reordering = new TreeSet<>(TIMELINE_ORDER);

  private final Map<AseTag, List<AseTag>> children = new HashMap<>();

  TagPlayback(List<AseTag> tags) {
    tags.stream()
        .filter(tag -> tag.direction() != AseTag.Direction.FORWARD || tag.repeat() > 1)
        .forEach(reordering::add);
  }

  public static FramewalkException tooManyFrames() {
    return new FramewalkException(
        "its tags are over the limit of a million frames in all; split the file");
  }

  Plan planOf(AseTag tag, AsepriteLosses losses) {
    // Each way of a ping-pong is a pass: one goes out, and two go out and back.
    int passes = isPingPong(tag) && tag.repeat() != 1 ? 2 : 1;
    if (tag.repeat() > passes) {
      losses.add(Loss.PASSES, tag.name());
    }
    PlayMode mode = PlayMode.LOOP.withLoop(tag.repeat() <= 0);
    if (childrenOf(tag).isEmpty()) {
      return new Plan(
          IntStream.rangeClosed(tag.from(), tag.to()).boxed().toList(),
          mode.withPingPong(passes == 2)
              .withDirection(
                  startsAtEnd(tag) ? PlayMode.Direction.REVERSE : PlayMode.Direction.FORWARD));
    }
    List<Integer> frames = new ArrayList<>();
    play(tag, 1, passes, frames);
    if (mode.loop() && passes == 2 && frames.get(0).equals(frames.get(frames.size() - 1))) {
      frames.remove(frames.size() - 1);
    }
    return new Plan(frames, mode);
  }

  /**
   * {@code outerStep} is 1 while the tag around this one goes forward, and -1 while it goes back.
   */
  private void play(AseTag tag, int outerStep, int passes, List<Integer> frames) {
    int step = startsAtEnd(tag) ? -outerStep : outerStep;
    for (int pass = 0; pass < passes; pass++) {
      Cancellation.stopIfInterrupted();
      int turn = frames.size();
      playPass(tag, step, frames);
      if (isPingPong(tag)) {
        step = -step;
        if (pass > 0 && tag.length() > 1 && frames.get(turn).equals(frames.get(turn - 1))) {
          frames.remove(turn);
        }
      }
      if (frames.size() > Limits.FRAMES) {
        throw tooManyFrames();
      }
    }
  }

  private void playPass(AseTag tag, int step, List<Integer> frames) {
    List<AseTag> inner = childrenOf(tag);
    int next = step > 0 ? tag.from() : tag.to();
    for (int i = 0; i < inner.size(); i++) {
      AseTag child = inner.get(step > 0 ? i : inner.size() - 1 - i);
      addRun(next, step > 0 ? child.from() : child.to(), step, frames);
      int once = isPingPong(child) ? 2 : 1;
      play(child, step, child.repeat() > 0 ? child.repeat() : once, frames);
      next = (step > 0 ? child.to() : child.from()) + step;
    }
    addRun(next, (step > 0 ? tag.to() : tag.from()) + step, step, frames);
  }

  private static void addRun(int start, int endExclusive, int step, List<Integer> frames) {
    for (int frame = start; (endExclusive - frame) * step > 0; frame += step) {
      frames.add(frame);
    }
  }

  /** The tags directly inside this one. A tag on the very same frames is an alternative to it. */
  private List<AseTag> childrenOf(AseTag tag) {
    return children.computeIfAbsent(tag, this::findChildren);
  }

  private List<AseTag> findChildren(AseTag tag) {
    List<AseTag> found = new ArrayList<>();
    int reached = -1;
    for (AseTag other : reordering.tailSet(tag, false)) {
      if (other.from() > tag.to()) {
        break;
      }
      if (other.to() <= tag.to() && other.to() > reached) {
        found.add(other);
        reached = other.to();
      }
    }
    return found;
  }

  private static boolean isPingPong(AseTag tag) {
    return tag.direction() == AseTag.Direction.PINGPONG
        || tag.direction() == AseTag.Direction.PINGPONG_REVERSE;
  }

  private static boolean startsAtEnd(AseTag tag) {
    return tag.direction() == AseTag.Direction.REVERSE
        || tag.direction() == AseTag.Direction.PINGPONG_REVERSE;
  }
}
