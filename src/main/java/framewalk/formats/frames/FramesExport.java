package framewalk.formats.frames;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.Pictures;
import framewalk.formats.ClipCanvas;
import framewalk.formats.ExportOptions;
import framewalk.formats.ExportResult;
import framewalk.formats.OutputNames;
import framewalk.image.PngEncoder;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code CLIP_000.png}, {@code CLIP_001.png} and so on, in the order that they play. */
public final class FramesExport {
  private static final Pattern NUMBERED = Pattern.compile("(.*)_(\\d{3,9})\\.png");

  private FramesExport() {}

  public static ExportResult export(Document document, Pictures pictures, ExportOptions options) {
    List<String> warnings = new ArrayList<>();
    List<ExportResult.Output> files = new ArrayList<>();
    Map<String, Integer> lengths = new HashMap<>();
    // Every clip claims its name, so that one exported alone gets the files that it always does.
    Map<String, String> names =
        new OutputNames().claimAll(document.clips().stream().map(Clip::name).toList());
    for (Clip clip : options.clipsOf(document, warnings::add)) {
      String name = requireNonNull(names.get(clip.name()));
      ClipCanvas canvas = new ClipCanvas(clip, pictures, options);
      List<Integer> sequence = Schedule.of(clip).sequence();
      for (int step = 0; step < sequence.size(); step++) {
        int frame = sequence.get(step);
        String file = String.format(Locale.ROOT, "%s_%03d.png", name, step);
        files.add(new ExportResult.Output(file, () -> PngEncoder.encode(canvas.draw(frame))));
      }
      lengths.put(name, sequence.size());
    }
    return new ExportResult(files, warnings, file -> isPastTheEnd(file, lengths));
  }

  private static boolean isPastTheEnd(String file, Map<String, Integer> lengths) {
    Matcher parts = NUMBERED.matcher(file);
    return parts.matches()
        && Integer.parseInt(parts.group(2))
            >= lengths.getOrDefault(parts.group(1), Integer.MAX_VALUE);
  }
}
