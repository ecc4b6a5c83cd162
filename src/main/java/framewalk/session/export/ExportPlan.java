package framewalk.session.export;

import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;

/**
 * One export, as the dialog, the command line or the document gives it.
 *
 * @param output the folder to write into, as a document names paths
 */
public record ExportPlan(ExportFormat format, String output, ExportOptions options) {
  public ExportPlan withOutput(String output) {
    return new ExportPlan(format, output, options);
  }

  public ExportPlan withOptions(ExportOptions options) {
    return new ExportPlan(format, output, options);
  }
}
