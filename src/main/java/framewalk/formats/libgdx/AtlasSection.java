package framewalk.formats.libgdx;

import framewalk.model.FramewalkException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line that names a page or a region, and the {@code key: value} lines after it.
 *
 * @param line the number of its first line
 */
record AtlasSection(String name, int line, List<Field> fields) {
  private static final Pattern WINDOWS_PATH = Pattern.compile("[A-Za-z]:[\\\\/]");
  private static final Pattern IMAGE =
      Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp|tga|webp|cim|etc1|z?ktx)$");
  private static final Set<String> PAGE_KEYS =
      Set.of("size", "format", "filter", "repeat", "pma", "scale");
  private static final Set<String> REGION_KEYS =
      Set.of("xy", "bounds", "rotate", "orig", "offset", "offsets", "index");

  private static final int MOST_FIELDS = 10_000;

  record Field(String key, String value) {
    /** Its first numbers, or empty if it does not have that many. */
    Optional<int[]> numbers(int count) {
      String[] parts = value.split(",", count + 1);
      try {
        return parts.length < count
            ? Optional.empty()
            : Optional.of(
                Arrays.stream(parts, 0, count)
                    .map(String::strip)
                    .mapToInt(Integer::parseInt)
                    .toArray());
      } catch (NumberFormatException e) {
        return Optional.empty();
      }
    }

    int[] requireNumbers(int count) {
      return numbers(count)
          .orElseThrow(() -> wrong(count == 1 ? "a whole number" : count + " whole numbers"));
    }

    FramewalkException wrong(String expected) {
      return new FramewalkException(
          "\"" + key + "\" must be " + expected + "; correct it, or pack the atlas again");
    }
  }

  /** Fields before the first name are a header, which says nothing that is needed. */
  static void forEachIn(String text, Consumer<AtlasSection> action) {
    AtlasSection section = null;
    Iterator<String> lines = Stream.concat(text.lines(), Stream.of("")).iterator();
    String next = lines.next();
    for (int number = 1; lines.hasNext(); number++) {
      String line = next.trim();
      next = lines.next();
      if (isField(line, next)) {
        int colon = line.indexOf(':');
        if (section != null) {
          section.add(new Field(line.substring(0, colon).trim(), line.substring(colon + 1).trim()));
        }
      } else if (!line.isEmpty()) {
        if (section != null) {
          action.accept(section);
        }
        section = new AtlasSection(line, number, new ArrayList<>());
      }
    }
    if (section != null) {
      action.accept(section);
    }
  }

  private void add(Field field) {
    if (fields.size() == MOST_FIELDS) {
      throw new FramewalkException("\"" + name + "\" has over 10,000 fields; pack the atlas again")
          .at("line " + line);
    }
    fields.add(field);
  }

  /** The old syntax allows a colon in a name, and always has an indented "rotate" after it. */
  private static boolean isField(String line, String next) {
    int colon = line.indexOf(':');
    if (colon < 0 || WINDOWS_PATH.matcher(line).lookingAt()) {
      return false;
    }
    String key = line.substring(0, colon).trim();
    return !next.startsWith("  rotate: ") || REGION_KEYS.contains(key) || PAGE_KEYS.contains(key);
  }

  /** Judged by its fields: libGDX goes by blank lines, which editing adds and removes. */
  boolean isPage() {
    return fields.stream().noneMatch(field -> REGION_KEYS.contains(field.key()))
        && (IMAGE.matcher(name).find()
            || fields.stream().anyMatch(field -> PAGE_KEYS.contains(field.key())));
  }

  /** Of two with one key, the last counts. */
  Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).reduce((first, last) -> last);
  }

  Optional<int[]> numbers(String key, int count) {
    return field(key).map(field -> field.requireNumbers(count));
  }
}
