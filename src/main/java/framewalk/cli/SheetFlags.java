package framewalk.cli;

import static java.util.Objects.requireNonNull;

import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.session.Opened;
import framewalk.session.Opener;
import framewalk.session.SheetOptions;
import framewalk.slicing.Characters;
import framewalk.slicing.ClipRequest;
import framewalk.slicing.CutSheet;
import framewalk.slicing.GridRequest;
import framewalk.slicing.Layout;
import framewalk.slicing.grid.GridGuess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options for bare images, which every command that takes a file shares. */
final class SheetFlags {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--frame",
      paramLabel = "WxH",
      converter = Values.FrameSize.class,
      description = "The frame size.")
  private @Nullable Size frame;

  @Option(
      names = "--columns",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Frames across.")
  private @Nullable Integer columns;

  @Option(
      names = "--rows",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Frames down.")
  private @Nullable Integer rows;

  @Option(
      names = "--margin",
      paramLabel = "X[,Y]",
      converter = Values.Gap.class,
      description = "The offset of the first cell.")
  private @Nullable Size margin;

  @Option(
      names = "--spacing",
      paramLabel = "X[,Y]",
      converter = Values.Gap.class,
      description = "The gap between cells.")
  private @Nullable Size spacing;

  @Option(
      names = "--color-key",
      paramLabel = "COLOR",
      converter = Values.Color.class,
      description = "The colour that is transparent, as #rrggbb.")
  private @Nullable Integer colorKey;

  @Option(
      names = "--fps",
      paramLabel = "N",
      converter = Values.Fps.class,
      description = "Frames a second.")
  private @Nullable Double fps;

  @Option(
      names = "--layer",
      paramLabel = "IMAGE",
      description = "A layer over the sheet. Repeatable.")
  private List<Path> layers = new ArrayList<>();

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Make one clip: a run of N frames.")
  private @Nullable Integer count;

  @Option(
      names = "--start",
      paramLabel = "X,Y",
      converter = Values.Position.class,
      description = "The pixel where that run starts.")
  private @Nullable Point start;

  @Option(
      names = "--define",
      paramLabel = "NAME=CELLS",
      converter = Values.Definition.class,
      description = "A clip of these cells, counted from 0: run=0-5. Repeatable.")
  private List<ClipRequest.Definition> defined = new ArrayList<>();

  @Option(
      names = "--layout",
      paramLabel = "NAME",
      converter = Values.LayoutName.class,
      description = "four-direction, rpg-maker, rpg-maker-2000, lpc, rows or columns.")
  private @Nullable Layout layout;

  @Option(
      names = "--directions",
      paramLabel = "WAY",
      split = ",",
      converter = Values.Direction.class,
      description = "The layout's order of up, down, left and right.")
  private List<Facing> directions = new ArrayList<>();

  @Option(
      names = "--character",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Which character of several, from 1.")
  private @Nullable Integer character;

  /** Opens the files as these options say, and reports any warnings. */
  Opened open(List<Path> files, Console console) {
    if (frame != null && (columns != null || rows != null)) {
      throw wrongUsage("give --frame, or --columns and --rows, but not both");
    }
    if (defined.stream().map(ClipRequest.Definition::name).distinct().count() < defined.size()) {
      throw wrongUsage("two --define options have the same name");
    }
    GridRequest grid = new GridRequest(frame, columns, rows, margin, spacing);
    ClipRequest clips = new ClipRequest(count, start, defined, layout, directions, character);
    Opened opened = Opener.open(files, new SheetOptions(grid, clips, colorKey, fps, layers));
    opened.warnings().forEach(console::report);
    Opened.Guess guess = opened.guess();
    List<Sheet> sheets = opened.document().sheets();
    for (int i = 0; guess != null && i < sheets.size(); i++) {
      String file =
          files.size() == 1 && sheets.size() == 1 ? files.get(0).toString() : sheets.get(i).image();
      remarksOn(opened, i, guess.grids().get(i))
          .forEach(remark -> console.report(file + ": " + remark));
    }
    return opened;
  }

  /** What the window would show in a bar or offer as a choice, a command can only mention. */
  private List<String> remarksOn(Opened opened, int index, @Nullable GridGuess found) {
    Sheet sheet = opened.document().sheets().get(index);
    Grid grid = sheet.grid();
    List<String> remarks = new ArrayList<>();
    if (found != null && !found.sure()) {
      remarks.add(
          (grid == null
                  ? "no grid was found, so each loose sprite is a frame"
                  : "frames of " + grid.cellSize() + " are a guess")
              + "; give --frame if that is wrong");
    }
    if (grid != null) {
      CutSheet cut = CutSheet.of(opened.images().picture(sheet, 0).orElseThrow(), grid);
      cut.leftoverArt().ifPresent(remarks::add);
      boolean chosen =
          layout != null
              || character != null
              || !defined.isEmpty()
              || count != null
              || start != null;
      List<Frame> frames =
          opened.document().clips().stream()
              .flatMap(clip -> clip.frames().stream())
              .filter(each -> each.sheet() == index)
              .toList();
      Characters.shownBy(frames, cut)
          .filter(shown -> !chosen && Characters.on(cut).size() > 1)
          .ifPresent(
              shown ->
                  remarks.add(
                      "the clips show character "
                          + (shown + 1)
                          + " of 8; give --character for another"));
    }
    return remarks;
  }

  ParameterException wrongUsage(String problem) {
    return new ParameterException(requireNonNull(command).commandLine(), problem);
  }
}
