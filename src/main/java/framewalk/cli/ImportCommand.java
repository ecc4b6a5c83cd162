package framewalk.cli;

import framewalk.model.FramewalkException;
import framewalk.session.Opened;
import framewalk.session.Saving;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code framewalk import}. */
@Command(name = "import", description = "Makes one clip file from sheets or a folder.")
final class ImportCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Images, or a folder of images.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DOC",
      required = true,
      description = "The clip file to write.")
  private Path output = Path.of("");

  @Option(names = "--force", description = "Replace DOC if it exists.")
  private boolean force;

  @Mixin private SheetFlags sheetFlags = new SheetFlags();

  ImportCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    if (!force && Files.isRegularFile(output)) {
      throw new FramewalkException("it exists already; add --force to replace it").at(output);
    }
    Opened opened = sheetFlags.open(files, console);
    opened.images().problems().forEach(problem -> console.report(problem.message()));
    Saving.save(opened.document(), opened.images().folder(), output);
    console.print(output);
  }
}
