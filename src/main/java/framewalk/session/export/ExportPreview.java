package framewalk.session.export;

import framewalk.formats.write.ExportResult;
import java.nio.file.Files;

/**
 * What an export would write, worked out without writing it.
 *
 * @param replaced how many of its files are there already
 */
public record ExportPreview(ExportResult result, long replaced) {
  /** Slow. */
  public static ExportPreview of(Exporting exporting, ExportPlan plan) {
    ExportResult result = exporting.prepare(plan);
    return new ExportPreview(
        result, exporting.targetsOf(plan, result).stream().filter(Files::exists).count());
  }
}
