package framewalk.cli;

import framewalk.formats.ExportOptions;
import framewalk.formats.PictureOptions;
import framewalk.model.FramewalkException;
import framewalk.packing.PackingOptions;
import framewalk.session.Exporting;
import framewalk.session.Opened;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code framewalk export}. */
@Command(
    name = "export",
    description = "Exports clips into a folder, and prints each path written.")
final class ExportCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "A clip file, an image or a folder of images.")
  private Path file = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "F",
      required = true,
      description = "frames: a numbered PNG for each step of a clip.")
  private String format = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The folder to write into.")
  private Path output = Path.of("");

  @Option(names = "--clip", paramLabel = "NAME", description = "Only this clip. Repeatable.")
  private List<String> clips = new ArrayList<>();

  @Option(
      names = "--scale",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Enlarge N times.")
  private int scale = 1;

  @Option(names = "--crop", description = "Cut pictures down to the clip's visible pixels.")
  private boolean crop;

  @Option(
      names = "--background",
      paramLabel = "COLOR",
      converter = Values.Color.class,
      description = "The colour behind the art.")
  private int background;

  @Mixin private SheetFlags sheetFlags = new SheetFlags();

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    if (!format.equalsIgnoreCase("frames")) {
      throw sheetFlags.wrongUsage("there is no format '" + format + "'; use frames");
    }
    Opened opened = sheetFlags.open(List.of(file), console);
    ExportOptions options =
        new ExportOptions(
            clips,
            scale,
            PictureOptions.DEFAULT.withCrop(crop).withBackground(background),
            PackingOptions.DEFAULT);
    Exporting.Report report;
    try {
      report =
          Exporting.frames(opened.document(), opened.images(), options, output, fraction -> {});
    } catch (FramewalkException e) {
      throw e.at(file);
    }
    report.written().forEach(console::print);
    report.warnings().forEach(warning -> console.report(file + ": " + warning));
  }
}
