package framewalk.formats;

import static java.util.Objects.requireNonNull;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes clips of an atlas's regions. */
public final class Regions {
  private static final Pattern IMAGE_EXTENSION =
      Pattern.compile("(?i)\\.(png|gif|jpe?g|bmp|tga|webp|psd|tiff?|ase|aseprite)$");
  private static final String SEPARATORS = "-_ ./(#";

  /** A named rectangle of an atlas. */
  public record Region(String name, Frame frame) {}

  private record Numbered(BigInteger number, Frame frame) {}

  private Regions() {}

  /**
   * Groups regions whose names differ only in a final number, in that number's order. A region with
   * no others like it is a still, and keeps its whole name.
   *
   * @param unnamed what to call the clip of the regions whose names are only numbers
   */
  public static List<Clip> grouped(List<Region> regions, String unnamed) {
    Map<String, List<Numbered>> groups = new LinkedHashMap<>();
    Map<String, String> firstNames = new HashMap<>();
    for (Region region : regions) {
      String name = IMAGE_EXTENSION.matcher(region.name().strip()).replaceFirst("");
      int end = name.endsWith(")") ? name.length() - 1 : name.length();
      int digits = skipBack(name, end, "0123456789");
      boolean numbered = digits < end && end - digits < 40;
      // The mark keeps a still named "walk" out of the clip "walk".
      String key =
          numbered ? "#" + name.substring(0, skipBack(name, digits, SEPARATORS)) : "=" + name;
      BigInteger number = numbered ? new BigInteger(name.substring(digits, end)) : BigInteger.ZERO;
      groups
          .computeIfAbsent(key, first -> new ArrayList<>())
          .add(new Numbered(number, region.frame()));
      firstNames.putIfAbsent(key, name);
    }
    List<Clip> clips = new ArrayList<>();
    groups.forEach(
        (key, members) -> {
          members.sort(Comparator.comparing(Numbered::number));
          boolean still =
              members.size() == 1 && members.get(0).number().compareTo(BigInteger.ONE) > 0;
          String name = still ? requireNonNull(firstNames.get(key)) : key.substring(1);
          clips.add(
              clipOf(
                  name.isBlank() ? unnamed : name, members.stream().map(Numbered::frame).toList()));
        });
    return clips;
  }

  private static int skipBack(String text, int from, String characters) {
    int index = from;
    while (index > 0 && characters.indexOf(text.charAt(index - 1)) >= 0) {
      index--;
    }
    return index;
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
