package framewalk.formats.aseprite;

import static java.util.Objects.requireNonNullElse;

import framewalk.formats.read.Milliseconds;
import framewalk.formats.read.Regions;
import framewalk.image.ase.AseSlice;
import framewalk.image.ase.AseTag;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/**
 * What both of Aseprite's formats hold: one row of frames, with tags and slices laid over it.
 *
 * @param frames by their numbers in the sprite; at least one. A number that is missing is blank
 * @param length how many frames the sprite has
 * @param events by frame number
 */
public record Timeline(
    NavigableMap<Integer, TimedFrame> frames,
    int length,
    Map<Integer, List<String>> events,
    List<AseTag> tags,
    List<AseSlice> slices) {
  /** Tags and slices multiply, so a small file could ask for any number of boxes. */
  private static final long MOST_BOXES = 5_000_000;

  /** A frame, and how long it lasts; above 0. */
  public record TimedFrame(Frame frame, double milliseconds) {}

  /**
   * A clip for each tag, or one of all the frames if there is none.
   *
   * @param unnamed what to call a clip that the file gives no name
   */
  public List<Clip> clips(String unnamed, AsepriteLosses losses) {
    List<AseTag> usable = usableTags(losses);
    if (usable.isEmpty()) {
      usable =
          List.of(new AseTag("", frames.firstKey(), frames.lastKey(), AseTag.Direction.FORWARD, 0));
    }
    checkSize(usable);
    noteUntagged(usable, losses);
    SliceMarks marks = new SliceMarks(slices, losses);
    TagPlayback playback = new TagPlayback(usable);
    Map<Integer, Frame> marked = new HashMap<>();
    List<Clip> clips = new ArrayList<>();
    long total = 0;
    for (AseTag tag : usable) {
      Cancellation.stopIfInterrupted();
      TagPlayback.Plan plan = playback.planOf(tag, losses);
      total += plan.frames().size();
      if (total > Limits.FRAMES) {
        throw TagPlayback.tooManyFrames();
      }
      String name = tag.name().isBlank() ? unnamed : tag.name();
      if (!plan.frames().stream().allMatch(frames::containsKey)) {
        losses.add(Loss.BLANK_FRAMES, name);
      }
      List<Frame> shown =
          plan.frames().stream()
              .map(number -> marked.computeIfAbsent(number, n -> marks.onto(frameAt(n), n)))
              .toList();
      List<Double> times =
          plan.frames().stream().map(number -> nearest(tag, number).milliseconds()).toList();
      clips.add(Milliseconds.timed(Regions.clipOf(name, shown), times).withMode(plan.mode()));
    }
    return clips;
  }

  private Frame frameAt(int number) {
    TimedFrame stored = frames.get(number);
    Frame frame =
        stored != null
            ? stored.frame()
            : Frame.of(Rect.EMPTY)
                .withTrim(Rect.of(frames.firstEntry().getValue().frame().fullSize()));
    return frame.withEvents(events.getOrDefault(number, List.of()));
  }

  /** The frame itself or, for a blank one, a neighbour: one of the same tag if there is any. */
  private TimedFrame nearest(AseTag tag, int number) {
    Map.Entry<Integer, TimedFrame> before = frames.floorEntry(number);
    return before != null && before.getKey() >= tag.from()
        ? before.getValue()
        : requireNonNullElse(frames.ceilingEntry(number), frames.lastEntry()).getValue();
  }

  private List<AseTag> usableTags(AsepriteLosses losses) {
    List<AseTag> usable = new ArrayList<>();
    for (AseTag tag : tags) {
      int from = Math.max(tag.from(), 0);
      int to = Math.min(tag.to(), length - 1);
      if (from > to || from > frames.lastKey() || to < frames.firstKey()) {
        losses.add(Loss.EMPTY_TAG, tag.name());
        continue;
      }
      if (from != tag.from() || to != tag.to()) {
        losses.add(Loss.SHORTENED_TAG, tag.name());
      }
      usable.add(new AseTag(tag.name(), from, to, tag.direction(), tag.repeat()));
    }
    return usable;
  }

  private void checkSize(List<AseTag> usable) {
    long tagged = usable.stream().mapToLong(AseTag::length).sum();
    if (tagged > Limits.FRAMES) {
      throw TagPlayback.tooManyFrames();
    }
    if (Math.max(tagged, frames.size()) * slices.size() > MOST_BOXES) {
      throw new FramewalkException(
          "its slices times its frames are over the limit of 5 million; remove slices or split the"
              + " file");
    }
  }

  private void noteUntagged(List<AseTag> usable, AsepriteLosses losses) {
    BitSet tagged = new BitSet();
    usable.forEach(tag -> tagged.set(tag.from(), tag.to() + 1));
    frames.keySet().stream()
        .filter(number -> !tagged.get(number))
        // Aseprite shows frame numbers from 1.
        .forEach(number -> losses.add(Loss.UNTAGGED_FRAME, number + 1));
  }
}
