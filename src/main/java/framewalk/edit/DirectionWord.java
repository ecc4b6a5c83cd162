package framewalk.edit;

import framewalk.model.Heading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A direction as it is written in a name: {@code left}, {@code DownLeft}, {@code south-east} or
 * {@code NE}.
 *
 * @param family the words for down, left, right and up that it is made of
 * @param parts one word, or two for a diagonal, as they are written
 * @param gap what stands between two parts
 */
record DirectionWord(List<String> family, List<String> parts, String gap) {
  private static final List<String> LETTERS = List.of("s", "w", "e", "n");
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of("down", "left", "right", "up"),
          List.of("south", "west", "east", "north"),
          List.of("front", "left", "right", "back"),
          LETTERS);

  /** Every way to write one, in lower case. */
  private static final Map<String, DirectionWord> SPELLINGS = spellings();

  private static Map<String, DirectionWord> spellings() {
    Map<String, DirectionWord> all = new HashMap<>();
    for (List<String> family : FAMILIES) {
      family.forEach(word -> all.putIfAbsent(word, new DirectionWord(family, List.of(word), "")));
      for (String end : List.of(family.get(0), family.get(3))) {
        for (String side : family.subList(1, 3)) {
          for (String gap : List.of("", "_", "-", " ")) {
            all.put(end + gap + side, new DirectionWord(family, List.of(end, side), gap));
            // "we" and "en" are not directions.
            if (!family.equals(LETTERS)) {
              all.put(side + gap + end, new DirectionWord(family, List.of(side, end), gap));
            }
          }
        }
      }
    }
    return all;
  }

  static Optional<DirectionWord> parse(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return Optional.ofNullable(SPELLINGS.get(lower)).map(known -> known.inCaseOf(text));
  }

  private DirectionWord inCaseOf(String text) {
    int first = parts.get(0).length();
    return new DirectionWord(
        family,
        parts.size() == 1
            ? List.of(text)
            : List.of(text.substring(0, first), text.substring(first + gap.length())),
        gap);
  }

  boolean isAbbreviated() {
    return family.equals(LETTERS);
  }

  Heading heading() {
    List<Heading> ways = parts.stream().map(this::headingOf).toList();
    return Heading.toward(
            ways.stream().mapToInt(Heading::dx).sum(), ways.stream().mapToInt(Heading::dy).sum())
        .orElseThrow();
  }

  private Heading headingOf(String part) {
    return DirectionEdits.FOUR.get(family.indexOf(part.toLowerCase(Locale.ROOT)));
  }

  /** Another direction in the same style. {@code usualGap} serves if this has only one part. */
  String spell(Heading way, String usualGap) {
    List<Heading> ways =
        Stream.of(Heading.toward(0, way.dy()), Heading.toward(way.dx(), 0))
            .flatMap(Optional::stream)
            .collect(Collectors.toCollection(ArrayList::new));
    if (parts.size() == 2 && headingOf(parts.get(0)).isSideways()) {
      Collections.reverse(ways);
    }
    return IntStream.range(0, ways.size())
        .mapToObj(
            i ->
                casedLike(
                    parts.get(Math.min(i, parts.size() - 1)),
                    family.get(DirectionEdits.FOUR.indexOf(ways.get(i)))))
        .collect(Collectors.joining(parts.size() == 2 || isAbbreviated() ? gap : usualGap));
  }

  private static String casedLike(String model, String word) {
    int capitals = Character.isUpperCase(model.charAt(0)) ? 1 : 0;
    return model.equals(model.toUpperCase(Locale.ROOT))
        ? word.toUpperCase(Locale.ROOT)
        : word.substring(0, capitals).toUpperCase(Locale.ROOT) + word.substring(capitals);
  }
}
