package framewalk.cli;

import framewalk.edit.PathEdits;
import framewalk.formats.ExportOptions;
import framewalk.formats.catalog.ExportFormat;
import framewalk.session.exports.ExportPlan;
import framewalk.session.exports.ExportRun;
import framewalk.session.exports.Exporting;
import framewalk.slicing.FileGroups;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code framewalk export}. */
@Command(
    name = "export",
    description =
        "Exports clips into a folder, and prints each path written. With no --format, repeats the file's saved exports.")
final class ExportCommand implements Runnable {
  private static final long WATCH_MILLIS = 100;

  private final Console console;

  @Parameters(
      paramLabel = "FILE",
      description = "A clip file, another tool's file, an image or a folder.")
  private Path file = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "F",
      converter = Values.Format.class,
      completionCandidates = Values.Format.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private @Nullable ExportFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The folder to write into.")
  private @Nullable Path output;

  @Option(names = "--watch", description = "Export again whenever the files change, until stopped.")
  private boolean watch;

  @Mixin private ExportFlags exportFlags = new ExportFlags();
  @Mixin private SheetFlags sheetFlags = new SheetFlags();

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    ExportRun run = new ExportRun(file, () -> sheetFlags.open(List.of(file), console), plan());
    if (watch) {
      run.watch(ExportCommand::pause, this::print, problem -> console.report(problem.getMessage()));
    } else {
      print(run.once());
    }
  }

  private @Nullable ExportPlan plan() {
    ExportOptions options = exportFlags.options();
    if (format == null && (output != null || !options.equals(ExportOptions.DEFAULT))) {
      throw sheetFlags.wrongUsage(
          "give --format too, or no options at all to repeat the saved exports");
    }
    if (format == null) {
      return null;
    }
    if (output == null) {
      throw sheetFlags.wrongUsage("give the folder to write into with --output");
    }
    return new ExportPlan(format, output.toAbsolutePath().toString(), options);
  }

  private void print(Exporting.Report report) {
    report.written().forEach(path -> console.print(asTyped(path)));
    report.notes().forEach(note -> console.print(Console.oneLine(note)));
    report.warnings().forEach(warning -> console.report(file + ": " + warning));
  }

  /** From where the user's own paths start. */
  private Path asTyped(Path written) {
    if (output != null) {
      return output.resolve(FileGroups.nameOf(written)).normalize();
    }
    return file.isAbsolute()
        ? written
        : Path.of(PathEdits.relative(Path.of("").toAbsolutePath(), written));
  }

  private static boolean pause() {
    try {
      TimeUnit.MILLISECONDS.sleep(WATCH_MILLIS);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
