package framewalk.formats.godot.read;

import static java.util.Objects.requireNonNullElse;

import framewalk.model.FramewalkException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an import could not keep, said once for each kind of loss. */
final class GodotLosses {
  private final Map<String, String> warnings = new LinkedHashMap<>();
  private @Nullable FramewalkException firstProblem;

  void warn(String kind, String warning) {
    warnings.putIfAbsent(kind, warning);
  }

  /** Reads a part that the rest can do without. */
  <T> Optional<T> attempt(String consequence, Supplier<T> read) {
    try {
      return Optional.of(read.get());
    } catch (FramewalkException e) {
      firstProblem = requireNonNullElse(firstProblem, e);
      warn(consequence, consequence + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  /** For when nothing worth opening is left: the first failed attempt is the reason, if any. */
  void failIfAnAttemptDid() {
    if (firstProblem != null) {
      throw firstProblem;
    }
  }

  List<String> warnings() {
    return List.copyOf(warnings.values());
  }
}
