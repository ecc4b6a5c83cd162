package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts clips in two, joins them and moves their ends. Each frame goes on playing as it did. A clip
 * that gives or takes frames no longer follows its source, which would undo that.
 */
public final class ClipCuts {
  private ClipCuts() {}

  /** The frames from {@code index} on become a new clip, after it in the list. */
  public static Document cut(Document document, String name, int index) {
    Clip clip = document.clip(name).orElseThrow();
    List<Frame> frames = clip.frames();
    Clip rest =
        clip.withName(nameAfter(document, name))
            .withFrames(frames.subList(index, frames.size()))
            .withSource(null);
    List<Clip> clips = new ArrayList<>(document.clips());
    int place = clips.indexOf(clip);
    clips.set(place, clip.withFrames(frames.subList(0, index)).withSource(null));
    clips.add(place + 1, rest);
    return ExportEdits.followingClips(
        document.withClips(clips),
        each -> each.equals(name) ? List.of(name, rest.name()) : List.of(each));
  }

  /** {@code walk_down} is followed by {@code walk2_down}, so that the pieces of a set are a set. */
  private static String nameAfter(Document document, String name) {
    ClipName parts = ClipName.of(name);
    Matcher action = Pattern.compile("(.*?\\p{L})\\d*([\\s_.-]*)").matcher(parts.before());
    if (parts.word().isEmpty() || !action.matches()) {
      return new UniqueNames(document.clips()).claimName(name.replaceFirst("(?<=\\d)_\\d+$", ""));
    }
    return IntStream.iterate(2, number -> number + 1)
        .mapToObj(
            number -> action.group(1) + number + action.group(2) + parts.word() + parts.after())
        .filter(free -> document.clip(free).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  /** Whether one clip can show the frames of both as they look now. */
  public static boolean canJoin(Clip first, Clip second) {
    return first.flip().equals(second.flip()) && first.look().equals(second.look());
  }

  /** The first keeps its name, and takes the second's frames. */
  public static Document join(Document document, Clip first, Clip second) {
    Clip both = withEnd(readyFor(second, first), 0, carried(second, second.frames(), first));
    return ExportEdits.followingClips(
        ClipListEdits.delete(ClipListEdits.replace(document, both), Set.of(second.name())),
        Map.of(second.name(), first.name()));
  }

  /** Moves so many frames from the second to the first, or the other way if that is negative. */
  public static Document shift(Document document, Clip first, Clip second, int count) {
    int ending = first.frames().size();
    int moved = Math.max(1 - ending, Math.min(second.frames().size() - 1, count));
    if (moved == 0) {
      return document;
    }
    List<Frame> forward = second.frames().subList(0, Math.max(0, moved));
    List<Frame> back = first.frames().subList(ending + Math.min(0, moved), ending);
    return ClipListEdits.replace(
        ClipListEdits.replace(
            document,
            withEnd(readyFor(second, first), back.size(), carried(second, forward, first))),
        withStart(readyFor(first, second), forward.size(), carried(first, back, second)));
  }

  /** Without its last {@code dropped} frames, and then with these. One frame always stays. */
  public static Clip withEnd(Clip clip, int dropped, List<Frame> added) {
    List<Frame> kept = clip.frames().subList(0, Math.max(1, clip.frames().size() - dropped));
    return clip.withFrames(Stream.concat(kept.stream(), added.stream()).toList());
  }

  /** The same at its start. */
  public static Clip withStart(Clip clip, int dropped, List<Frame> added) {
    int count = clip.frames().size();
    List<Frame> kept = clip.frames().subList(Math.min(count - 1, dropped), count);
    return clip.withFrames(Stream.concat(added.stream(), kept.stream()).toList());
  }

  /** Boxes that the whole clip has must not spread to the other's frames. */
  private static Clip readyFor(Clip other, Clip clip) {
    return (clip.boxes().equals(other.boxes())
            ? clip
            : clip.withEachFrame(frame -> frame.withBoxes(clip.boxesOf(frame)))
                .withBoxes(List.of()))
        .withSource(null);
  }

  /** With the duration, hotspot and boxes that they had from their old clip. */
  private static List<Frame> carried(Clip from, List<Frame> frames, Clip to) {
    return frames.stream()
        .map(
            frame ->
                from.fps() == to.fps()
                    ? frame
                    : frame.withHold(frame.hold() * to.fps() / from.fps()))
        .map(
            frame ->
                from.hotspot().equals(to.hotspot())
                    ? frame
                    : frame.withHotspot(from.hotspotOf(frame)))
        .map(
            frame -> from.boxes().equals(to.boxes()) ? frame : frame.withBoxes(from.boxesOf(frame)))
        .toList();
  }
}
