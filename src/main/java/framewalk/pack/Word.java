package framewalk.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One word or number of a name.
 *
 * @param gap what is written between it and the word before
 * @param key the same for every way to write it: in lower case, and with no leading zeros
 */
record Word(String gap, String text, String key, WordKind kind) {
  private static final Pattern SIZE =
      Pattern.compile(
          "(?i)(?<!\\d)\\d+ ?[x×] ?\\d+(px)?|(?<=strip)\\d+|(?<![a-z])v\\d+(\\.\\d+)*|(?<=_)f0$");
  private static final Pattern SCALE =
      Pattern.compile("(?i)(?<![a-z\\d])(\\d+(x|px|%)|x\\d+)(?![a-z\\d])");
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?[\\p{Ll}\\p{M}]+|\\p{Lu}+(?!\\p{Ll})|[\\p{L}\\p{M}\\p{So}]+|\\d+");

  /** Words that are often written with no gap, as in {@code playeridle}. */
  private static final Pattern GLUED =
      Pattern.compile(
          "(?i)(idle|walk|run|attack|death|hurt|jump|sprite)(\\p{L}{4,}|up)"
              + "|(\\p{L}{3,})(idle|walk|run|attack|dead|death|hit|hurt|jump|shoot|sheets?)");

  private static final Set<String> WITH_OR_WITHOUT = Set.of("with", "without", "no");

  private static final Set<String> ALL_EFFECTS = Set.of("effect", "effects", "fx", "vfx");

  /** The words of a name. Sizes are left out, and a scale or "with X" is one word. */
  static List<Word> allIn(String name) {
    String text = SCALE.matcher(SIZE.matcher(name).replaceAll(" ")).replaceAll(" scaled ");
    List<Word> words = new ArrayList<>();
    int end = 0;
    for (Matcher found = WORD.matcher(text); found.find(); end = found.end()) {
      Word word = of(text.substring(end, found.start()), found.group());
      Matcher glued = GLUED.matcher(word.text);
      int last = words.size() - 1;
      if (last >= 0
          && WITH_OR_WITHOUT.contains(words.get(last).key)
          && word.kind != WordKind.NUMBER) {
        words.set(last, word.as(WordKind.VARIANT));
      } else if (word.kind == WordKind.NAME && word.text.length() > 4 && glued.matches()) {
        int first = glued.group(1) != null ? 1 : 3;
        words.add(of(word.gap, glued.group(first)));
        words.add(of("", glued.group(first + 1)));
      } else {
        words.add(word);
      }
    }
    return words;
  }

  private static Word of(String gap, String text) {
    String key = text.toLowerCase(Locale.ROOT);
    while (key.length() > 1 && key.charAt(0) == '0') {
      key = key.substring(1);
    }
    String plainGap =
        gap.length() <= 1 && "_- .".contains(gap) ? gap : gap.contains("_") ? "_" : " ";
    return new Word(plainGap, text, key, WordKind.of(key));
  }

  Word as(WordKind other) {
    return new Word(gap, text, key, other);
  }

  Word after(String otherGap) {
    return new Word(otherGap, text, key, kind);
  }

  /** Whether it tells two of a kind apart, and names nothing by itself. */
  boolean isTag() {
    return kind == WordKind.NUMBER || kind == WordKind.COLOR || isLetter();
  }

  boolean standsForEffects() {
    return ALL_EFFECTS.contains(key);
  }

  boolean isLetter() {
    return key.length() == 1 && key.charAt(0) >= 'a' && key.charAt(0) <= 'z';
  }

  static String textOf(List<Word> words) {
    String all = words.stream().map(word -> word.gap + word.text).collect(Collectors.joining());
    return words.isEmpty() ? "" : all.substring(words.get(0).gap.length());
  }

  static List<String> keysOf(List<Word> words) {
    return words.stream().map(Word::key).toList();
  }
}
