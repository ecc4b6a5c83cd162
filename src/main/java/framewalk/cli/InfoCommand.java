package framewalk.cli;

import static framewalk.json.JsonText.array;
import static framewalk.json.JsonText.object;

import framewalk.json.JsonText;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Grid;
import framewalk.model.PlayMode;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.playback.Schedule;
import framewalk.session.Opened;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code framewalk info}. */
@Command(name = "info", description = "Lists sheets and clips.")
final class InfoCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "A clip file, an image or a folder of images.")
  private Path file = Path.of("");

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private SheetFlags sheetFlags = new SheetFlags();

  InfoCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    Opened opened = sheetFlags.open(List.of(file), console);
    opened.requireImages();
    Document document = opened.document();
    Function<Sheet, Size> size = sheet -> opened.images().picture(sheet, 0).orElseThrow().size();
    if (json) {
      console.print(
          object()
              .put(
                  "sheets",
                  array(document.sheets(), sheet -> sheetJson(sheet, size.apply(sheet))).spread())
              .put("clips", array(document.clips(), InfoCommand::clipJson).spread())
              .spread()
              .text());
    } else {
      document
          .sheets()
          .forEach(sheet -> console.print(Console.oneLine(sheetLine(sheet, size.apply(sheet)))));
      int width = document.clips().stream().mapToInt(clip -> clip.name().length()).max().orElse(0);
      document.clips().forEach(clip -> console.print(Console.oneLine(clipLine(clip, width))));
    }
  }

  private static JsonText sheetJson(Sheet sheet, Size size) {
    return object()
        .put("image", sheet.image())
        .put("width", size.width())
        .put("height", size.height());
  }

  private static JsonText clipJson(Clip clip) {
    Schedule schedule = Schedule.of(clip);
    return object()
        .put("name", clip.name())
        .put("frames", clip.frames().size())
        .put("loop", clip.mode().loop())
        .put("sequence", array(schedule.sequence(), frame -> JsonText.of((int) frame)))
        .put("durationsMs", array(schedule.durationsMs(), ms -> JsonText.of((double) ms)));
  }

  private static String sheetLine(Sheet sheet, Size size) {
    Grid grid = sheet.grid();
    String cells =
        grid == null
            ? ""
            : ", " + grid.columns(size) + "×" + grid.rows(size) + " cells of " + grid.cellSize();
    return sheet.image() + "  " + size + cells;
  }

  private static String clipLine(Clip clip, int nameWidth) {
    PlayMode mode = clip.mode();
    int frames = clip.frames().size();
    return "  "
        + clip.name()
        + " ".repeat(nameWidth - clip.name().length() + 2)
        + frames
        + (frames == 1 ? " frame, " : " frames, ")
        + JsonText.of(clip.fps()).text()
        + " fps, "
        + (mode.direction() == PlayMode.Direction.REVERSE ? "reverse, " : "")
        + (mode.pingPong() ? "ping-pong, " : "")
        + (mode.loop() ? "loop, " : "once, ")
        + Math.round(Schedule.of(clip).passNanos() / 1e6)
        + " ms";
  }
}
