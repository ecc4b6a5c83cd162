package framewalk.formats.read;

import framewalk.formats.write.UnrolledClip;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.task.Cancellation;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Collects the regions of a format that names no animations, and makes clips of them. Those that
 * were {@linkplain UnrolledClip spelled out} by an export are folded into what they were.
 */
public final class RegionList {
  private record Entry(int index, Frame frame, Map<String, String> fields) {}

  private final Map<String, List<Entry>> indexed = new LinkedHashMap<>();
  private final List<Regions.Region> others = new ArrayList<>();
  private int count;

  /** Whether a field is one that a {@link UnrolledClip.Step} may have. */
  public static boolean understands(String key) {
    return UnrolledClip.FIELDS.contains(key);
  }

  /** Those of a region's fields that are worth keeping. */
  public static Map<String, String> understood(Map<String, String> fields) {
    return fields.entrySet().stream()
        .filter(field -> understands(field.getKey()))
        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** Adds a region whose name may hold its number. */
  public void add(String name, Frame frame) {
    checkCount(++count);
    others.add(new Regions.Region(name, frame));
  }

  /** Adds a region of the clip with exactly this name. */
  public void add(String clip, int index, Frame frame, Map<String, String> fields) {
    checkCount(++count);
    indexed.computeIfAbsent(clip, first -> new ArrayList<>()).add(new Entry(index, frame, fields));
  }

  /** Refuses too many regions, before they fill the memory. */
  public static void checkCount(int count) {
    Cancellation.stopIfInterrupted();
    if (count > UnrolledClip.MOST_REGIONS) {
      throw new FramewalkException("it is over the limit of 250,000 regions; split it");
    }
  }

  /** The clip of the regions whose names are only numbers is named after the file. */
  public List<Clip> clips(SourceFile file) {
    List<Clip> clips = new ArrayList<>();
    indexed.forEach(
        (name, entries) -> {
          entries.sort(Comparator.comparingInt(Entry::index));
          try {
            clips.add(folded(name.isBlank() ? file.stem() : name, entries));
          } catch (IllegalArgumentException e) {
            throw new FramewalkException(
                "the \"fw\" fields of \"" + name + "\" are damaged; export the atlas again", e);
          }
        });
    clips.addAll(Regions.grouped(others, file));
    return clips;
  }

  private static Clip folded(String name, List<Entry> entries) {
    Map<String, String> fields = entries.get(0).fields();
    List<String> words = List.of(fields.getOrDefault(UnrolledClip.MODE, "").split(" ", -1));
    PlayMode mode =
        new PlayMode(
            words.contains("reverse") ? PlayMode.Direction.REVERSE : PlayMode.Direction.FORWARD,
            words.contains("pingpong"),
            !words.contains("once"));
    String original = fields.get(UnrolledClip.NAME);
    Clip clip =
        Regions.clipOf(
                original == null ? name : URLDecoder.decode(original, StandardCharsets.UTF_8),
                framesOf(entries, mode))
            .withMode(mode)
            .withFps(number(fields, UnrolledClip.FPS, Clip.DEFAULT_FPS));
    if ("add".equals(fields.get(UnrolledClip.BLEND))) {
      clip = clip.withLook(clip.look().withBlend(Blend.ADD));
    }
    String way = fields.getOrDefault(UnrolledClip.HEADING, fields.get(UnrolledClip.FACING));
    String velocity = fields.get(UnrolledClip.VELOCITY);
    return clip.withHeading(way == null ? null : Heading.valueOf(way.toUpperCase(Locale.ROOT)))
        .withVelocity(velocity == null ? null : pointOf(velocity));
  }

  private static List<Frame> framesOf(List<Entry> entries, PlayMode mode) {
    List<Frame> frames = new ArrayList<>();
    for (Entry entry : entries) {
      if (frames.isEmpty() || !entry.fields().containsKey(UnrolledClip.REPEAT)) {
        frames.add(entry.frame().withHold(number(entry.fields(), UnrolledClip.HOLD, 1)));
      }
    }
    if (mode.pingPong()) {
      frames.subList(frames.size() / 2 + 1, frames.size()).clear();
    }
    if (mode.direction() == PlayMode.Direction.REVERSE) {
      Collections.reverse(frames);
    }
    return frames;
  }

  private static double number(Map<String, String> fields, String key, double otherwise) {
    String text = fields.get(key);
    return text == null ? otherwise : Double.parseDouble(text);
  }

  private static Point pointOf(String text) {
    int comma = text.indexOf(',');
    return new Point(
        Double.parseDouble(text.substring(0, Math.max(0, comma))),
        Double.parseDouble(text.substring(comma + 1)));
  }
}
