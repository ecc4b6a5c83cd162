package framewalk.formats.read;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.slicing.clips.NumberedNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes clips of an atlas's regions. */
public final class Regions {
  /** A named rectangle of an atlas. */
  public record Region(String name, Frame frame) {}

  private Regions() {}

  /**
   * Groups regions whose names differ only in one number, in that number's order. A region with no
   * others like it is a still.
   *
   * <p>The clip of the regions whose names are only numbers is named after the file.
   */
  public static List<Clip> grouped(List<Region> regions, SourceFile file) {
    List<Clip> clips = new ArrayList<>();
    List<String> doubtful = new ArrayList<>();
    for (NumberedNames.Group group :
        NumberedNames.groups(regions.stream().map(Region::name).toList())) {
      String name = group.name().isBlank() ? file.stem() : group.name();
      clips.add(clipOf(name, group.members().stream().map(i -> regions.get(i).frame()).toList()));
      file.noteGuessedClip(name);
      if (group.doubtful()) {
        doubtful.add(name);
      }
    }
    NumberedNames.noteOn(doubtful).ifPresent(file::warn);
    return clips;
  }

  /** A clip whose hotspot is its frames' commonest, so that only the others keep their own. */
  public static Clip clipOf(String name, List<Frame> frames) {
    Clip clip = Clip.of(name, frames);
    Map<Point, Integer> counts = new LinkedHashMap<>();
    frames.forEach(frame -> counts.merge(clip.hotspotOf(frame), 1, Integer::sum));
    if (counts.isEmpty()) {
      return clip;
    }
    Point commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    return clip.withHotspot(commonest)
        .withEachFrame(
            frame ->
                frame.withHotspot(
                    clip.hotspotOf(frame).equals(commonest) ? null : clip.hotspotOf(frame)));
  }
}
