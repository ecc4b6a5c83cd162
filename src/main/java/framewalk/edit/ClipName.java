package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Heading;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A clip's name taken apart: {@code walk_left}, {@code WalkLeft} and {@code left-walk} are all the
 * action "walk", facing left. {@code walk_ne} and {@code WalkUpRight} are diagonals of it.
 *
 * @param before the text in front of the direction, or the whole name if it has none
 * @param word the direction as it is written there
 */
public record ClipName(String before, String word, String after) {
  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})");

  /**
   * Of several directions in a name, the last counts. Letters such as {@code ne} count only at an
   * end of a name that has no direction in full.
   */
  public static ClipName of(String name) {
    List<MatchResult> words = WORD.matcher(name).results().toList();
    ClipName found = new ClipName(name, "", "");
    // With no action beside it, this is the plain English word.
    if (name.equals("upright") || name.equals("Upright")) {
      return found;
    }
    boolean inFull = false;
    for (int i = 0; i < words.size(); i++) {
      int start = words.get(i).start();
      boolean first = i == 0;
      if (i + 1 < words.size()
          && DirectionWord.parse(name.substring(start, words.get(i + 1).end())).isPresent()) {
        i++;
      }
      int end = words.get(i).end();
      ClipName here =
          new ClipName(name.substring(0, start), name.substring(start, end), name.substring(end));
      DirectionWord word = DirectionWord.parse(here.word).orElse(null);
      boolean atAnEnd = first || (i == words.size() - 1 && !here.before.endsWith("'"));
      if (word != null && (!word.isAbbreviated() || (atAnEnd && !inFull))) {
        found = here;
        inFull = !word.isAbbreviated();
      }
    }
    return found;
  }

  /** The words of a name in lower case: {@code RunLeft2} has {@code run} and {@code left}. */
  public static List<String> words(String name) {
    return WORD.matcher(name).results().map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
  }

  /** The way that a clip faces: as it is set, or else as it is named. */
  public static Optional<Heading> headingOf(Clip clip) {
    return Optional.ofNullable(clip.heading()).or(of(clip.name())::heading);
  }

  public Optional<Heading> heading() {
    return DirectionWord.parse(word).map(DirectionWord::heading);
  }

  /** What all directions of one action have in common. */
  public String action() {
    return (before + after).toLowerCase(Locale.ROOT).replaceAll("[\\s_./-]+", " ").strip();
  }

  /** The name of the same action facing another way, in the same style. */
  public String facing(Heading way) {
    String gap = before.matches(".*[-_ ]") ? before.substring(before.length() - 1) : "";
    return DirectionWord.parse(word)
        .map(style -> before + style.spell(way, gap) + after)
        .orElse(before + "_" + way.word());
  }
}
