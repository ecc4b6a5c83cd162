package framewalk.slicing.clips;

import framewalk.edit.ClipName;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.PlayMode;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file's name says about its clip, and what a clip's name says about how it plays. */
public final class ClipNames {
  private static final Pattern SIZE_HINT =
      Pattern.compile("(?i)[-_ ]*(strip\\d+|[(\\[]?(?<!\\d)\\d+ ?[x×] ?\\d+[)\\]]?)");
  private static final Set<String> ENDING_WORDS =
      Set.of(
          "die",
          "death",
          "dead",
          "dying",
          "hurt",
          "hit",
          "attack",
          "slash",
          "thrust",
          "shoot",
          "cast",
          "spellcast",
          "jump",
          "roll");

  private ClipNames() {}

  /** The name less its extension. */
  public static String stem(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(0, dot) : fileName;
  }

  /** {@code run_strip8.png} and {@code run (32x32).png} are both {@code run}. */
  public static String fromFile(String fileName) {
    String name =
        SIZE_HINT.matcher(stem(fileName)).replaceAll("").replaceAll("^[$!_ -]+", "").strip();
    return name.isBlank() ? "clip" : name;
  }

  /** A new clip, which plays once if it is named for something that ends. */
  public static Clip newClip(String name, List<Frame> frames) {
    boolean ends = ClipName.words(name).stream().anyMatch(ENDING_WORDS::contains);
    return Clip.of(name, frames).withMode(ends ? PlayMode.ONCE : PlayMode.LOOP);
  }

  /** A new clip such as {@code walk_down}. */
  public static Clip newClip(String action, Heading way, List<Frame> frames) {
    return newClip(action + "_" + way.word(), frames).withHeading(way);
  }
}
