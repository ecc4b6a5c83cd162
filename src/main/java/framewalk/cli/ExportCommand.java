package framewalk.cli;

import framewalk.edit.PathEdits;
import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PictureOptions;
import framewalk.model.HexColor;
import framewalk.packing.PackingOptions;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.ExportRun;
import framewalk.session.export.Exporting;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code framewalk export}. */
record ExportCommand(Console console) implements Command {
  private static final long WATCH_MILLIS = 100;
  private static final Set<Flag> OPTIONS = EnumSet.range(Flag.CLIP, Flag.POWER_OF_TWO);

  @Override
  public Usage usage() {
    Set<Flag> flags = SheetFlags.and(Flag.FORMAT, Flag.OUTPUT, Flag.FORCE, Flag.WATCH);
    flags.addAll(OPTIONS);
    return new Usage(
        "FILE [--format F -o DIR]",
        "Exports clips into a folder, and prints each path written.\n"
            + "With no --format, repeats the file's saved exports. The formats are:\n"
            + String.join(", ", ExportFormat.words()),
        flags);
  }

  @Override
  public int run(Arguments arguments) {
    Path file = arguments.onlyFile();
    SheetFlags flags = new SheetFlags(arguments);
    ExportRun run =
        new ExportRun(
            file,
            () -> flags.open(List.of(file), console),
            planIn(arguments),
            target -> arguments.has(Flag.FORCE));
    Consumer<Exporting.Report> print =
        report -> {
          report.written().forEach(path -> console.print(asTyped(path, arguments)));
          report.notes().forEach(note -> console.print(Console.oneLine(note)));
          report.warnings().forEach(warning -> console.report(file + ": " + warning));
        };
    if (arguments.has(Flag.WATCH)) {
      run.watch(ExportCommand::pause, print, problem -> console.report(problem.getMessage()));
    } else {
      print.accept(run.once());
    }
    return 0;
  }

  private static @Nullable ExportPlan planIn(Arguments arguments) {
    ExportFormat format = arguments.one(Flag.FORMAT, Values::format).orElse(null);
    if (format != null) {
      return new ExportPlan(
          format, arguments.output().toAbsolutePath().toString(), optionsIn(arguments));
    }
    if (arguments.has(Flag.OUTPUT) || arguments.hasAny(OPTIONS)) {
      throw new WrongUsage("give --format too, or no options at all to repeat the saved exports");
    }
    return null;
  }

  private static ExportOptions optionsIn(Arguments given) {
    PackingOptions usual = PackingOptions.DEFAULT;
    return new ExportOptions(
        given.all(Flag.CLIP, name -> name),
        given.one(Flag.NAME, Values::name).orElse(null),
        given.one(Flag.SCALE, Values::count).orElse(1),
        new PictureOptions(
            given.has(Flag.CROP),
            given.one(Flag.BACKGROUND, HexColor::parse).orElse(0),
            given.one(Flag.MATTE, HexColor::parse).orElse(null),
            given.one(Flag.COMBINE, Values::combination).orElse(PictureOptions.Combine.NONE)),
        new PackingOptions(
            given.has(Flag.TRIM),
            given.one(Flag.PADDING, Values::border).orElse(usual.padding()),
            given.one(Flag.EXTRUDE, Values::border).orElse(usual.extrude()),
            given.one(Flag.MAX_SIZE, Values::count).orElse(usual.maxSize()),
            given.has(Flag.POWER_OF_TWO)));
  }

  /** From where the user's own paths start. */
  private static Path asTyped(Path written, Arguments arguments) {
    if (arguments.has(Flag.OUTPUT)) {
      return arguments.output().resolve(written.getFileName()).normalize();
    }
    return arguments.onlyFile().isAbsolute()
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
