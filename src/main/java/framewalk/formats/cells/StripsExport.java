package framewalk.formats.cells;

import framewalk.formats.write.ClipCanvas;
import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code CLIP_strip8.png}: a clip's frames in a row, named as GameMaker expects. */
public final class StripsExport {
  public static final List<ExportOption<?>> OPTIONS = ClipCanvas.OPTIONS;

  private static final Pattern STRIP = Pattern.compile("(.*)_strip(\\d+)\\.png");

  private StripsExport() {}

  public static ExportResult export(ExportRequest request) {
    Map<String, String> names = request.fileNames();
    Map<String, String> strips = new HashMap<>();
    List<ExportResult.Output> files = new ArrayList<>();
    List<CellRow> rows = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Clip clip : request.clips()) {
      CellRow row = CellRow.of(clip, new ClipCanvas(clip, request.pictures(), request.options()));
      CellRow.checkSize("the strip of \"" + clip.name() + "\"", List.of(row), request.options());
      String name = Objects.requireNonNull(names.get(clip.name()));
      String file = name + "_strip" + row.length() + ".png";
      strips.put(name, file);
      rows.add(row);
      files.add(ExportResult.Output.png(file, () -> CellRow.draw(List.of(row))));
      notes.add(file + ": origin " + row.origin() + "; " + row.playing());
    }
    return ExportResult.of(files)
        .withWarnings(CellRow.holdWarnings(rows))
        .withNotes(notes)
        .withLoader(loader(files.get(0).name(), rows.get(0)))
        .withLeftovers(file -> hasAnotherCount(file, strips));
  }

  /** File names hold no quote or backslash, so they need no escaping. */
  private static String loader(String file, CellRow row) {
    return """
        // GameMaker, in a Create event, with the strip among the Included Files
        sprite_index = sprite_add("%s", %s, false, false, %s);
        sprite_set_speed(sprite_index, %s, spritespeed_framespersecond);
        """
        .formatted(file, row.length(), row.origin(), row.speed());
  }

  private static boolean hasAnotherCount(String file, Map<String, String> strips) {
    Matcher parts = STRIP.matcher(file);
    return parts.matches() && !strips.getOrDefault(parts.group(1), file).equals(file);
  }
}
