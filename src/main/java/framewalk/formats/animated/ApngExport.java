package framewalk.formats.animated;

import framewalk.formats.write.ClipCanvas;
import framewalk.formats.write.ExportOption;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.image.codec.Animation;
import framewalk.image.png.ApngEncoder;
import java.util.ArrayList;
import java.util.List;

/** Writes an animated {@code CLIP.png} for each clip, or one of them all. */
public final class ApngExport {
  public static final List<ExportOption<?>> OPTIONS =
      ExportOption.listOf(ClipCanvas.OPTIONS, Reel.COMBINE);

  private ApngExport() {}

  public static ExportResult export(ExportRequest request) {
    List<Reel> reels = Reel.of(request);
    List<ExportResult.Output> files = new ArrayList<>();
    for (Reel reel : reels) {
      Animation paced = Pacing.APNG.fit(reel.animation());
      files.add(new ExportResult.Output(reel.name() + ".png", () -> ApngEncoder.encode(paced)));
    }
    return ExportResult.of(files).withWarnings(Pacing.APNG.warnings(reels, request.clips()));
  }
}
