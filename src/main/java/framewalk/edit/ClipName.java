package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Facing;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A clip's name taken apart: {@code walk_left}, {@code WalkLeft} and {@code left-walk} are all the
 * action "walk", facing left.
 *
 * @param before the text in front of the direction, or the whole name if it has none
 * @param word the direction as it is written there
 */
public record ClipName(String before, String word, String after) {
  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})");
  private static final List<List<String>> DIRECTION_WORDS =
      List.of(
          List.of("down", "left", "right", "up"),
          List.of("south", "west", "east", "north"),
          List.of("front", "left", "right", "back"));

  private static final Map<String, Facing> FACINGS = facingsByWord();

  private static Map<String, Facing> facingsByWord() {
    List<Facing> order = DirectionEdits.FOUR;
    Map<String, Facing> facings = new HashMap<>();
    for (List<String> words : DIRECTION_WORDS) {
      for (int i = 0; i < words.size(); i++) {
        facings.put(words.get(i), order.get(i));
      }
    }
    return facings;
  }

  /** Of several directions in a name, the last counts. */
  public static ClipName of(String name) {
    ClipName found = new ClipName(name, "", "");
    for (Matcher word = WORD.matcher(name); word.find(); ) {
      if (facingOf(word.group()).isPresent()) {
        found =
            new ClipName(name.substring(0, word.start()), word.group(), name.substring(word.end()));
      }
    }
    return found;
  }

  /** The words of a name in lower case: {@code RunLeft2} has {@code run} and {@code left}. */
  public static List<String> words(String name) {
    return WORD.matcher(name).results().map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
  }

  /** The way that a clip faces: as it is set, or else as it is named. */
  public static Optional<Facing> facingOf(Clip clip) {
    return Optional.ofNullable(clip.facing()).or(of(clip.name())::facing);
  }

  private static Optional<Facing> facingOf(String word) {
    return Optional.ofNullable(FACINGS.get(word.toLowerCase(Locale.ROOT)));
  }

  public Optional<Facing> facing() {
    return facingOf(word);
  }

  /** What all directions of one action have in common. */
  public String action() {
    return (before + after).toLowerCase(Locale.ROOT).replaceAll("[\\s_./-]+", " ").strip();
  }

  /** The name of the same action facing another way, in the same style. */
  public String facing(Facing way) {
    if (word.isEmpty()) {
      return before + "_" + way.word();
    }
    String lower = word.toLowerCase(Locale.ROOT);
    List<String> family =
        DIRECTION_WORDS.stream().filter(words -> words.contains(lower)).findFirst().orElseThrow();
    String other = family.get(DirectionEdits.FOUR.indexOf(way));
    int capitals =
        word.equals(lower) ? 0 : word.equals(word.toUpperCase(Locale.ROOT)) ? other.length() : 1;
    return before
        + other.substring(0, capitals).toUpperCase(Locale.ROOT)
        + other.substring(capitals)
        + after;
  }
}
