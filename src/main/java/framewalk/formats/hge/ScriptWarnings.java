package framewalk.formats.hge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Warnings, of which each kind is given once, at the first place where it was met. */
final class ScriptWarnings {
  private final Map<String, String> firsts = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** Warnings are of one kind if they have the same {@code problem}. */
  void add(String place, Object subject, String problem) {
    firsts.computeIfAbsent(problem, kind -> place + ": " + subject + " " + problem);
    counts.merge(problem, 1, Integer::sum);
  }

  void add(Block block, String problem) {
    add(block.place(), block, problem);
  }

  List<String> toList() {
    List<String> warnings = new ArrayList<>();
    firsts.forEach(
        (kind, first) -> {
          int others = requireNonNull(counts.get(kind)) - 1;
          warnings.add(others == 0 ? first : first + " (and " + others + " more like it)");
        });
    return warnings;
  }
}
