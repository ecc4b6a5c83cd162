package framewalk.session.exports;

import framewalk.formats.ExportResult;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * One file of an export, read back from its very bytes.
 *
 * @param pages its pictures; none for text, or for an animation too large to hold
 * @param schedule which page shows when
 * @param text how it starts, if it is text
 */
public record FilePreview(int bytes, List<Pixels> pages, Schedule schedule, String text) {
  private static final int LONGEST_TEXT = 20_000;

  /** Slow. */
  public static FilePreview of(ExportResult.Output file) {
    byte[] content = file.content().get();
    Schedule still = Schedule.of(Clip.of("file", List.of(Frame.of(Rect.EMPTY))));
    if (!file.name().endsWith(".png") && !file.name().endsWith(".gif")) {
      String text =
          new String(content, 0, Math.min(content.length, LONGEST_TEXT), StandardCharsets.UTF_8);
      return new FilePreview(content.length, List.of(), still, text);
    }
    return new FilePreview(content.length, List.of(), still, "");
  }
}
