package framewalk.formats.aseprite;

import framewalk.formats.Milliseconds;
import framewalk.formats.Regions;
import framewalk.image.Cancellation;
import framewalk.image.ase.AseSlice;
import framewalk.image.ase.AseTag;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.model.PlayMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What both of Aseprite's formats hold: one row of frames, with tags and slices laid over it.
 *
 * @param milliseconds how long each frame lasts; above 0
 */
record Timeline(
    List<Frame> frames, List<Double> milliseconds, List<AseTag> tags, List<AseSlice> slices) {
  /** Tags and slices multiply, so a small file could ask for any number of boxes. */
  private static final long MOST_BOXES = 5_000_000;

  /**
   * A clip for each tag, or one of all the frames if there is none.
   *
   * @param unnamed what to call a clip that the file gives no name
   */
  List<Clip> clips(String unnamed, Losses losses) {
    List<AseTag> usable = usableTags(losses);
    if (usable.isEmpty()) {
      usable = List.of(new AseTag("", 0, frames.size() - 1, AseTag.Direction.FORWARD, 0));
    }
    checkSize(usable);
    noteUntagged(usable, losses);
    List<Frame> marked = new SliceMarks(slices, losses).onto(frames);
    List<Clip> clips = new ArrayList<>();
    for (AseTag tag : usable) {
      Cancellation.stopIfInterrupted();
      String name = tag.name().isBlank() ? unnamed : tag.name();
      Clip clip = Regions.clipOf(name, marked.subList(tag.from(), tag.to() + 1));
      clips.add(
          Milliseconds.timed(clip, milliseconds.subList(tag.from(), tag.to() + 1))
              .withMode(modeOf(tag, losses)));
    }
    return clips;
  }

  private List<AseTag> usableTags(Losses losses) {
    List<AseTag> usable = new ArrayList<>();
    for (AseTag tag : tags) {
      int from = Math.max(tag.from(), 0);
      int to = Math.min(tag.to(), frames.size() - 1);
      if (from > to) {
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
    long tagged = usable.stream().mapToLong(tag -> tag.to() - tag.from() + 1).sum();
    if (tagged > Limits.FRAMES) {
      throw new FramewalkException(
          "its tags are over the limit of a million frames in all; split the file");
    }
    if (Math.max(tagged, frames.size()) * slices.size() > MOST_BOXES) {
      throw new FramewalkException(
          "its slices times its frames are over the limit of 5 million; remove slices or split the"
              + " file");
    }
  }

  private void noteUntagged(List<AseTag> usable, Losses losses) {
    BitSet tagged = new BitSet();
    usable.forEach(tag -> tagged.set(tag.from(), tag.to() + 1));
    for (int i = tagged.nextClearBit(0); i < frames.size(); i = tagged.nextClearBit(i + 1)) {
      // Aseprite shows frame numbers from 1.
      losses.add(Loss.UNTAGGED_FRAME, i + 1);
    }
  }

  private static PlayMode modeOf(AseTag tag, Losses losses) {
    PlayMode mode =
        switch (tag.direction()) {
          case FORWARD -> PlayMode.LOOP;
          case REVERSE -> PlayMode.LOOP.withDirection(PlayMode.Direction.REVERSE);
          case PINGPONG -> PlayMode.LOOP.withPingPong(true);
          case PINGPONG_REVERSE ->
              PlayMode.LOOP.withDirection(PlayMode.Direction.REVERSE).withPingPong(true);
        };
    if (tag.repeat() <= 0) {
      return mode;
    }
    // Each way of a ping-pong is a pass: one goes out, and two go out and back.
    if (tag.repeat() > (mode.pingPong() ? 2 : 1)) {
      losses.add(Loss.PASSES, tag.name());
    }
    return mode.withLoop(false).withPingPong(mode.pingPong() && tag.repeat() > 1);
  }
}
