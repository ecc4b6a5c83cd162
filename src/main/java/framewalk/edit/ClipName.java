package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Facing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

  public static ClipName of(String name) {
    return WORD.matcher(name)
        .results()
        .filter(word -> facingOf(word.group()).isPresent())
        .reduce((earlier, later) -> later)
        .map(
            word ->
                new ClipName(
                    name.substring(0, word.start()), word.group(), name.substring(word.end())))
        .orElse(new ClipName(name, "", ""));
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
    return DIRECTION_WORDS.stream()
        .map(words -> words.indexOf(word.toLowerCase(Locale.ROOT)))
        .filter(index -> index >= 0)
        .map(List.of(Facing.values())::get)
        .findFirst();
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
    String other = family.get(List.of(Facing.values()).indexOf(way));
    int capitals =
        word.equals(lower) ? 0 : word.equals(word.toUpperCase(Locale.ROOT)) ? other.length() : 1;
    return before
        + other.substring(0, capitals).toUpperCase(Locale.ROOT)
        + other.substring(capitals)
        + after;
  }
}
