package framewalk.session.growth;

import framewalk.files.FileStamp;
import framewalk.model.Document;
import framewalk.model.Limits;
import framewalk.model.Sheet;
import framewalk.session.commands.FrameFit;
import framewalk.session.editor.EditorState;
import framewalk.slicing.clips.CutSheet;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the frames that have been drawn on a character's sheets and have not been asked about. */
final class NewCells {
  /**
   * Which cells of a sheet hold art.
   *
   * @param cuts its {@link FrameFit#cuts}
   * @param rows for each, a 1 for every cell with art and a 0 for the others
   */
  private record Cells(String grid, double cuts, List<String> rows) {
    static Cells of(CutSheet cut) {
      List<String> rows =
          IntStream.range(0, cut.rows())
              .mapToObj(
                  row ->
                      cut.row(row).stream()
                          .map(frame -> cut.hasArt(frame) ? "1" : "0")
                          .collect(Collectors.joining()))
              .toList();
      return new Cells(cut.cells().grid().toString(), FrameFit.cuts(cut), rows);
    }

    static Optional<Cells> parse(String text) {
      String[] parts = text.split(";", -1);
      return parts.length == 3 && parts[1].matches("\\d{1,3}")
          ? Optional.of(
              new Cells(
                  parts[0], Integer.parseInt(parts[1]) / 100.0, List.of(parts[2].split(",", -1))))
          : Optional.empty();
    }

    String text() {
      return grid + ";" + Math.round(cuts * 100) + ";" + String.join(",", rows);
    }

    boolean hadArt(int column, int row) {
      return row < rows.size() && rows.get(row).startsWith("1", column);
    }
  }

  /** The character with its new frames, and how to remember each sheet that gave some. */
  record Found(Document document, Map<Path, String> sheets) {}

  private final KnownArt seen;

  /** Sheets with nothing new, which need no second look until their picture or grid changes. */
  private Set<CutSheet> settled = Set.of();

  NewCells(KnownArt seen) {
    this.seen = seen;
  }

  /** {@code isRecent} says which images may have grown, of those that have never been looked at. */
  Found find(EditorState state, Predicate<Path> isRecent) {
    Document document = state.document();
    Map<Path, String> grown = new HashMap<>();
    Set<CutSheet> nowSettled = new HashSet<>();
    Set<Path> files = new HashSet<>();
    for (int i = 0; i < document.sheets().size(); i++) {
      Sheet sheet = document.sheets().get(i);
      CutSheet cut = sheet.grid() == null ? null : state.cut(sheet).orElse(null);
      Path file = state.images().stamp(sheet.image()).map(FileStamp::file).orElse(null);
      if (cut == null || file == null || cut.cells().count() > Limits.FRAMES || !files.add(file)) {
        continue;
      }
      if (!settled.contains(cut)) {
        Cells now = Cells.of(cut);
        Cells before =
            seen.get(file)
                .flatMap(Cells::parse)
                .orElseGet(
                    () -> isRecent.test(file) ? new Cells(now.grid(), now.cuts(), List.of()) : now);
        Document extended = extended(document, i, cut, before, now);
        if (!extended.equals(document)) {
          document = extended;
          grown.put(file, now.text());
          seen.put(file, before.text());
          continue;
        }
        seen.put(file, now.text());
      }
      nowSettled.add(cut);
    }
    settled = nowSettled;
    return new Found(document, grown);
  }

  /** Art that was drawn again at another size is not more frames. */
  private static Document extended(
      Document document, int sheet, CutSheet cut, Cells before, Cells now) {
    boolean mayHaveGrown =
        before.grid().equals(now.grid())
            && !before.rows().equals(now.rows())
            && FrameFit.keepsFiguresWhole(cut, before.cuts());
    return mayHaveGrown
        ? StripEnds.extended(
            document,
            sheet,
            cut,
            cell -> !before.hadArt(cell % cut.columns(), cell / cut.columns()))
        : document;
  }

  /** They are not found again. */
  void settle(Map<Path, String> sheets) {
    sheets.forEach(seen::put);
  }
}
