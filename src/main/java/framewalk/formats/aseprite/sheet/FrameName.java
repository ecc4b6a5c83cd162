package framewalk.formats.aseprite.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A frame's name, split into its frame number and the rest. The JSON does not say which filename
 * format made the names, so the number is the one that counts up from name to name.
 *
 * @param label what tells the title, the layer and the tag
 * @param number {@link #NO_NUMBER} if it has none
 */
record FrameName(String label, int number) {
  static final int NO_NUMBER = -1;

  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(ase|aseprite|png|gif|jpe?g|bmp|tga|webp)$");
  private static final Pattern DEFAULT_ENDING = Pattern.compile("(?i)[^_-]\\.(ase|aseprite)$");
  private static final Pattern DEFAULT_FORMAT = Pattern.compile("(?s)(.*) (0|[1-9]\\d{0,5})");
  private static final Pattern TAG_MARK = Pattern.compile(" #");
  private static final Pattern SEPARATOR = Pattern.compile("[-_/:]");
  private static final Pattern NUMBER = Pattern.compile("(?<!\\d)0*\\d{1,6}(?!\\d)");

  /** Counted from the start, or from the end if negative. The likeliest come first. */
  private static final List<Integer> NUMBER_PLACES = List.of(-1, 0, -2, 1, -3, 2);

  /**
   * All the names of a sheet.
   *
   * @param defaultFormat whether they look like {@code title (layer) #tag 0.aseprite}
   */
  record Parsed(List<FrameName> names, boolean defaultFormat) {}

  static Parsed parse(List<String> filenames, List<String> tags, List<String> layers) {
    List<String> names =
        filenames.stream().map(name -> EXTENSION.matcher(name).replaceFirst("")).toList();
    List<FrameName> byDefault = byDefaultFormat(names, withoutTitles(tags));
    if (filenames.stream().allMatch(name -> DEFAULT_ENDING.matcher(name).find())
        && (counting(byDefault) > 0
            || names.size() == 1
            || names.stream().allMatch(name -> name.endsWith(")") || name.contains(" #")))) {
      return new Parsed(byDefault, true);
    }
    List<String> known = new ArrayList<>(tags);
    known.addAll(layers);
    List<FrameName> masked = byCounting(names, masking(names, known));
    boolean even = masked.stream().map(name -> name.number == NO_NUMBER).distinct().count() == 1;
    return new Parsed(even ? masked : byCounting(names, names), false);
  }

  /** The names, and what each would be if a format such as {title}_{tag} had made it. */
  private static Set<String> withoutTitles(List<String> tags) {
    Set<String> names = new HashSet<>(tags);
    for (String tag : tags) {
      SEPARATOR
          .matcher(tag)
          .results()
          .limit(8)
          .forEach(mark -> names.add(tag.substring(mark.end())));
    }
    return names;
  }

  private static List<FrameName> byDefaultFormat(List<String> names, Set<String> tags) {
    List<FrameName> parsed = new ArrayList<>();
    String previous = "";
    for (String name : names) {
      Matcher parts = DEFAULT_FORMAT.matcher(name);
      // A tag of one frame gets no number, and its own name may end in one.
      boolean endsInTag =
          TAG_MARK
              .matcher(name)
              .results()
              .anyMatch(mark -> tags.contains(name.substring(mark.end())));
      FrameName next =
          parts.matches() && (!endsInTag || parts.group(1).equals(previous))
              ? new FrameName(parts.group(1), Integer.parseInt(parts.group(2)))
              : new FrameName(name, NO_NUMBER);
      parsed.add(next);
      previous = next.number == NO_NUMBER ? "" : next.label;
    }
    return parsed;
  }

  /** The names with the digits of tags and layers, such as "Layer 1", hidden. */
  private static List<String> masking(List<String> names, Collection<String> known) {
    String anyKnown =
        known.stream()
            .filter(name -> NUMBER.matcher(name).find())
            .filter(name -> name.chars().anyMatch(Character::isLetter))
            .distinct()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    if (anyKnown.isEmpty()) {
      return names;
    }
    Pattern pattern = Pattern.compile(anyKnown);
    return names.stream()
        .map(name -> pattern.matcher(name).replaceAll(found -> "x".repeat(found.group().length())))
        .toList();
  }

  /**
   * Of numbers that count equally well, takes one that all names have, and that is like a count.
   */
  private static List<FrameName> byCounting(List<String> names, List<String> searched) {
    List<List<MatchResult>> numbers =
        searched.stream().map(name -> NUMBER.matcher(name).results().toList()).toList();
    return NUMBER_PLACES.stream()
        .map(
            place ->
                IntStream.range(0, names.size())
                    .mapToObj(i -> split(names.get(i), numbers.get(i), place))
                    .toList())
        .max(
            Comparator.comparingInt(FrameName::counting)
                .thenComparingLong(
                    parsed -> parsed.stream().filter(name -> name.number != NO_NUMBER).count())
                .thenComparing(parsed -> parsed.stream().anyMatch(name -> name.number == 0))
                .thenComparingLong(FrameName::steps)
                .thenComparingLong(parsed -> -parsed.stream().mapToLong(FrameName::number).sum()))
        .orElseThrow();
  }

  private static FrameName split(String name, List<MatchResult> numbers, int place) {
    int index = place < 0 ? numbers.size() + place : place;
    if (index < 0 || index >= numbers.size()) {
      return new FrameName(name, NO_NUMBER);
    }
    MatchResult number = numbers.get(index);
    return new FrameName(
        name.substring(0, number.start()) + name.substring(number.end()),
        Integer.parseInt(number.group()));
  }

  /** How many numbers are one more than the one before, whatever the labels. */
  private static long steps(List<FrameName> names) {
    return IntStream.range(1, names.size())
        .filter(i -> names.get(i).number == names.get(i - 1).number + 1)
        .count();
  }

  /** How many names follow one with the same label and a lower number. */
  private static int counting(List<FrameName> names) {
    int count = 0;
    for (int i = 1; i < names.size(); i++) {
      FrameName before = names.get(i - 1);
      if (before.label.equals(names.get(i).label) && before.number < names.get(i).number) {
        count++;
      }
    }
    return count;
  }
}
