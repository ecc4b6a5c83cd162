package framewalk.formats.css;

import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.Feature;
import framewalk.formats.write.PackedClips;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes {@code NAME.css}, which plays clips with no script, and {@code NAME.html} to show them.
 */
public final class CssExport {
  public static final List<ExportOption<?>> OPTIONS = PackedClips.OPTIONS;

  private CssExport() {}

  public static ExportResult export(ExportRequest request) {
    PackedClips packed = PackedClips.of(request);
    StyleSheet styles = new StyleSheet(request.name(), packed);
    String styleFile = request.name() + ".css";
    String link = "<link rel=\"stylesheet\" href=\"" + Escapes.address(styleFile) + "\">";
    String figures =
        packed.clips().stream().map(clip -> figure(clip, styles)).collect(Collectors.joining());
    return packed
        .with(
            List.of(
                ExportResult.Output.text(styleFile, styles.text()),
                ExportResult.Output.text(
                    request.name() + ".html", page(request.name(), link, figures))))
        .carrying(Feature.ADDITIVE_BLEND)
        .withLoader(link + "\n" + styles.element(packed.clips().get(0)) + "\n");
  }

  private static String page(String title, String link, String figures) {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width">
        <title>%s</title>
        %s
        <style>
          html { background: #445; color: #eee; font: 14px sans-serif; }
          body { display: flex; flex-wrap: wrap; align-items: end; }
          figure { display: grid; justify-items: center; gap: 8px; margin: 16px; }
          figure:active ::before { animation-name: none !important; }
        </style>
        <body>
        %s</body>
        </html>
        """
        .formatted(Escapes.html(title), link, figures);
  }

  /** The sprite's element has no size, so padding makes room for its frames round it. */
  private static String figure(Clip clip, StyleSheet styles) {
    Rect bounds = FrameGeometry.clipBounds(clip);
    String padding =
        IntStream.of(-bounds.y(), bounds.right(), bounds.bottom(), -bounds.x())
            .mapToObj(side -> Math.max(0, side) + "px")
            .collect(Collectors.joining(" "));
    return """
        <figure%s>
          <div style="padding: %s">%s</div>
          <figcaption>%s</figcaption>
        </figure>
        """
        .formatted(
            clip.mode().loop() ? "" : " title=\"Click to play again\"",
            padding,
            styles.element(clip),
            Escapes.html(clip.name()));
  }
}
