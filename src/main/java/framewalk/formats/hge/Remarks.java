package framewalk.formats.hge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Warnings, of which each kind is given once, at the first place where it was met. */
final class Remarks {
  private final Map<String, String> firsts = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** Warnings are of one kind if they have the same {@code rest}. */
  void add(String place, Object subject, String rest) {
    firsts.computeIfAbsent(rest, kind -> place + ": " + subject + " " + rest);
    counts.merge(rest, 1, Integer::sum);
  }

  void add(Block block, String rest) {
    add(block.place(), block, rest);
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    firsts.forEach(
        (kind, first) -> {
          int others = requireNonNull(counts.get(kind)) - 1;
          warnings.add(others == 0 ? first : first + " (and " + others + " more like it)");
        });
    return warnings;
  }
}
