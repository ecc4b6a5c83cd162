package framewalk.reimport;

import framewalk.analysis.Pictures;
import framewalk.image.Cancellation;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Source;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * What a source file gives now, each clip with the {@code source} that links it there.
 *
 * @param file the source's path, as a document names it
 */
public record LinkedImport(String file, Document document) {
  /** Slow: it looks at every frame's pixels. */
  public static LinkedImport of(String file, Document imported, Pictures pictures) {
    Map<String, Art> seen = new HashMap<>();
    Function<Frame, Art> art =
        frame -> {
          Cancellation.stopIfInterrupted();
          return seen.computeIfAbsent(
              frame.sheet() + " " + Baseline.placeOf(frame), place -> Art.of(frame, pictures));
        };
    return new LinkedImport(
        file,
        imported.withEachClip(
            clip ->
                clip.withSource(
                    new Source(
                        file, clip.name(), Baseline.of(clip, imported.sheets(), art).details()))));
  }

  /** Brings the document's clips from this source up to date, and adds those that are new. */
  public Merged into(Document ours) {
    return new DocumentMerge(ours, this).run();
  }
}
