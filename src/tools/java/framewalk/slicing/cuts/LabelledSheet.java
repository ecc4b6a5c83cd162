package framewalk.slicing.cuts;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.image.ImageFiles;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.render.Pixels;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.grid.art.ColorKeys;
import framewalk.slicing.layout.LayoutClips;
import framewalk.slicing.layout.LayoutGuess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A sheet and clips that are known to be on it. It may hold others.
 *
 * @param clips the cells of each, counted in reading order
 */
record LabelledSheet(String file, CutSheet sheet, List<SortedSet<Integer>> clips) {
  /**
   * Reads a table of a clip a line: the file, the six numbers of its grid, and later a column
   * {@code cells}.
   */
  static List<LabelledSheet> read(Path table, Path images) throws IOException {
    List<String> lines = Files.readAllLines(table);
    int cellsColumn = List.of(lines.get(0).split("\t", -1)).indexOf("cells");
    Map<String, LabelledSheet> sheets = new LinkedHashMap<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] fields = line.split("\t", -1);
      SortedSet<Integer> cells =
          Arrays.stream(fields[cellsColumn].split(",", -1))
              .map(Integer::valueOf)
              .collect(Collectors.toCollection(TreeSet::new));
      List<SortedSet<Integer>> clips =
          sheets.computeIfAbsent(fields[0], file -> unlabelled(images, fields)).clips();
      if (!clips.contains(cells)) {
        clips.add(cells);
      }
    }
    return List.copyOf(sheets.values());
  }

  private static LabelledSheet unlabelled(Path images, String[] fields) {
    int[] n = Arrays.stream(fields, 1, 7).mapToInt(Integer::parseInt).toArray();
    Pixels pixels = ImageFiles.read(images.resolve(fields[0]));
    Integer key = ColorKeys.keyOf(pixels);
    int[] argb = pixels.argb();
    Arrays.setAll(argb, i -> key != null && (argb[i] & 0xffffff) == (key & 0xffffff) ? 0 : argb[i]);
    return new LabelledSheet(
        fields[0],
        CutSheet.of(Picture.of(pixels), new Grid(n[0], n[1], n[2], n[3], n[4], n[5])),
        new ArrayList<>());
  }

  /**
   * The first word of its folder, so that {@code game-demos} and {@code game-book} are held out
   * together.
   */
  String repository() {
    return Path.of(file).getParent().getFileName().toString().split("-", -1)[0];
  }

  /** The clips that the sheet has before any are looked for. */
  List<Clip> rows() {
    return LayoutClips.of(sheet, LayoutGuess.choiceFor(sheet, "sheet.png", true), "sheet");
  }

  Pictures pictures() {
    return frame -> Optional.of(sheet.picture());
  }

  List<Integer> cellsOf(Clip clip) {
    Grid grid = sheet.cells().grid();
    return clip.frames().stream()
        .map(
            frame ->
                grid.rowAt(frame.area().y()) * sheet.columns() + grid.columnAt(frame.area().x()))
        .toList();
  }

  Clip clipOf(List<Integer> cells) {
    return Clip.of("sheet", cells.stream().map(sheet.cells()::cell).map(Frame::of).toList());
  }

  /**
   * Runs of one length that start in one column, four at a time. Most are the directions of an
   * action.
   */
  List<List<List<Integer>>> sets() {
    Map<List<Integer>, List<List<Integer>>> alike = new LinkedHashMap<>();
    for (List<Integer> run : runs()) {
      alike
          .computeIfAbsent(
              List.of(run.get(0) % sheet.columns(), run.size()), key -> new ArrayList<>())
          .add(run);
    }
    return alike.values().stream()
        .flatMap(
            runs ->
                IntStream.range(0, runs.size() / 4).mapToObj(i -> runs.subList(4 * i, 4 * i + 4)))
        .toList();
  }

  /** The last unbroken run of each clip, unless it is one cell or overlaps an earlier one. */
  List<List<Integer>> runs() {
    List<List<Integer>> runs = new ArrayList<>();
    for (SortedSet<Integer> clip : clips) {
      int first = clip.last();
      while (clip.contains(first - 1)) {
        first--;
      }
      List<Integer> run = List.copyOf(clip.tailSet(first));
      if (run.size() > 1 && runs.stream().allMatch(other -> Collections.disjoint(run, other))) {
        runs.add(run);
      }
    }
    return runs;
  }
}
