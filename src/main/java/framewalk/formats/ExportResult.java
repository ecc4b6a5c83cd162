package framewalk.formats;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What an export makes.
 *
 * @param warnings what the format could not carry
 * @param leftovers names that an earlier export may have written and this one does not replace
 */
public record ExportResult(List<Output> files, List<String> warnings, Predicate<String> leftovers) {
  /** A file whose content is made when it is asked for, so that only one is in memory at a time. */
  public record Output(String name, Supplier<byte[]> content) {}
}
