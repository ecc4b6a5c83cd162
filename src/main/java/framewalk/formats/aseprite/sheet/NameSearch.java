package framewalk.formats.aseprite.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the names of tags or layers in frames' labels. Only the words count, in any order, since a
 * tag that is listed as {@code cat_idle} is {@code cat #idle} in a label.
 */
final class NameSearch {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{So}]+");
  private static final int MOST_WORDS = 64;

  /**
   * A name in a label.
   *
   * @param key the name, as {@link #keyOf} gives it
   * @param rest the label without it
   */
  record Match(String key, String rest) {}

  private final Set<String> keys;
  private final Set<List<String>> spellings;
  private final List<Integer> wordCounts;
  private final Map<String, List<Match>> matches = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  NameSearch(Collection<String> names, Collection<String> labels) {
    keys = names.stream().map(NameSearch::keyOf).collect(Collectors.toSet());
    spellings = names.stream().map(name -> lowerCase(wordsOf(name))).collect(Collectors.toSet());
    wordCounts =
        names.stream()
            .map(name -> wordsOf(name).size())
            .filter(count -> count > 0)
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    labels.forEach(label -> matches.computeIfAbsent(label, this::allIn));
    matches.values().stream()
        .flatMap(found -> found.stream().map(Match::key).distinct())
        .forEach(key -> uses.merge(key, 1, Integer::sum));
  }

  /** The same for names with the same words. */
  static String keyOf(String name) {
    return keyOf(wordsOf(name));
  }

  private static String keyOf(List<MatchResult> words) {
    return lowerCase(words).stream().sorted().collect(Collectors.joining(" "));
  }

  private static List<String> lowerCase(List<MatchResult> words) {
    return words.stream().map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
  }

  /** Of several names, the one that fewest labels hold: a title's words are in all its labels. */
  Optional<Match> in(String label) {
    return matches.getOrDefault(label, List.of()).stream()
        .min(Comparator.comparing(match -> uses.getOrDefault(match.key(), 0)));
  }

  /** The longest names first, and of those the last. Words in another order are a last resort. */
  private List<Match> allIn(String label) {
    List<MatchResult> words = wordsOf(label);
    List<Match> found = new ArrayList<>();
    List<Match> reordered = new ArrayList<>();
    for (int count : wordCounts) {
      for (int end = words.size(); end >= count; end--) {
        String key = keyOf(words.subList(end - count, end));
        if (keys.contains(key)) {
          String before = label.substring(0, words.get(end - count).start());
          boolean inOrder = spellings.contains(lowerCase(words.subList(end - count, end)));
          (inOrder ? found : reordered)
              .add(new Match(key, before + label.substring(words.get(end - 1).end())));
        }
      }
    }
    return found.isEmpty() ? reordered : found;
  }

  private static List<MatchResult> wordsOf(String text) {
    return WORD.matcher(text).results().limit(MOST_WORDS).toList();
  }
}
