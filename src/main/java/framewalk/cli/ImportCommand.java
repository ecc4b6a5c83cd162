package framewalk.cli;

import framewalk.model.FramewalkException;
import framewalk.session.disk.Saving;
import framewalk.session.open.LoadedDocument;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code framewalk import}. */
record ImportCommand(Console console) implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "FILE... -o DOC",
        "Makes one clip file from sheets, a folder or other tools' files.",
        SheetFlags.and(Flag.OUTPUT, Flag.FORCE));
  }

  @Override
  public int run(Arguments arguments) {
    List<Path> files = arguments.files();
    Path output = arguments.output();
    SheetFlags flags = new SheetFlags(arguments);
    if (!arguments.has(Flag.FORCE) && Files.isRegularFile(output)) {
      throw new FramewalkException("it exists already; add --force to replace it").at(output);
    }
    LoadedDocument opened =
        arguments.has(Flag.AUTO) ? flags.openUpToDate(files, console) : flags.open(files, console);
    opened.images().problems().forEach(problem -> console.report(problem.message()));
    Saving.save(opened.document(), opened.images().folder(), output);
    console.print(output);
    return 0;
  }
}
