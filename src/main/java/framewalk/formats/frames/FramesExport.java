package framewalk.formats.frames;

import static java.util.Objects.requireNonNull;

import framewalk.formats.write.ClipCanvas;
import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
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
  public static final List<ExportOption<?>> OPTIONS = ClipCanvas.OPTIONS;

  private static final Pattern NUMBERED = Pattern.compile("(.*)_(\\d{3,9})\\.png");

  private FramesExport() {}

  public static ExportResult export(ExportRequest request) {
    List<ExportResult.Output> files = new ArrayList<>();
    Map<String, Integer> lengths = new HashMap<>();
    Map<String, String> names = request.fileNames();
    for (Clip clip : request.clips()) {
      String name = requireNonNull(names.get(clip.name()));
      ClipCanvas canvas = new ClipCanvas(clip, request.pictures(), request.options());
      List<Integer> sequence = Schedule.of(clip).sequence();
      for (int step = 0; step < sequence.size(); step++) {
        int frame = sequence.get(step);
        String file = String.format(Locale.ROOT, "%s_%03d.png", name, step);
        files.add(ExportResult.Output.png(file, () -> canvas.draw(frame)));
      }
      lengths.put(name, sequence.size());
    }
    return ExportResult.of(files).withLeftovers(file -> isPastTheEnd(file, lengths));
  }

  private static boolean isPastTheEnd(String file, Map<String, Integer> lengths) {
    Matcher parts = NUMBERED.matcher(file);
    return parts.matches()
        && Integer.parseInt(parts.group(2))
            >= lengths.getOrDefault(parts.group(1), Integer.MAX_VALUE);
  }
}
