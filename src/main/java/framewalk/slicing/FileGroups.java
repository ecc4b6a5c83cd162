package framewalk.slicing;

import framewalk.edit.PathEdits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the files that may be the numbered frames of one clip. */
public final class FileGroups {
  private static final Pattern NUMBERED = Pattern.compile("(.*?)[-_ .]*\\(?(\\d+)\\)?");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final int PADDED_DIGITS = 20;

  /** As a person sorts names: {@code run_2} before {@code run_10}, whatever the letter case. */
  public static final Comparator<Path> NATURAL_ORDER =
      Comparator.comparing(FileGroups::sortKey).thenComparing(Comparator.naturalOrder());

  /** Files of one folder whose names differ only in a final number, in that number's order. */
  public record Group(String name, List<Path> files) {}

  private record Key(Path folder, String name, boolean numbered) {}

  private FileGroups() {}

  /** Every file is in one group, perhaps by itself. Groups keep the order of the files. */
  public static List<Group> of(List<Path> files) {
    Map<Key, List<Path>> groups = new LinkedHashMap<>();
    for (Path file : files) {
      groups.computeIfAbsent(keyOf(file), key -> new ArrayList<>()).add(file);
    }
    List<Group> result = new ArrayList<>();
    groups.forEach(
        (key, members) -> {
          String name = key.name().isBlank() ? nameOf(key.folder()) : key.name();
          result.add(new Group(name, members.stream().sorted(NATURAL_ORDER).toList()));
        });
    return result;
  }

  private static Key keyOf(Path file) {
    Matcher numbered = NUMBERED.matcher(ClipNames.fromFile(nameOf(file)));
    Path folder = PathEdits.folderOf(file);
    return numbered.matches()
        ? new Key(folder, numbered.group(1), true)
        : new Key(folder, nameOf(file), false);
  }

  /** The last part of a path. */
  public static String nameOf(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null ? "clip" : name.toString();
  }

  private static String sortKey(Path file) {
    return DIGITS
        .matcher(ClipNames.stem(nameOf(file)).toLowerCase(Locale.ROOT))
        .replaceAll(
            number ->
                "0".repeat(Math.max(0, PADDED_DIGITS - number.group().length())) + number.group());
  }
}
