package framewalk.reimport;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Sheet;
import framewalk.model.Source;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What a source file gives now, each clip with the {@code source} that links it there.
 *
 * @param file the source's path, as a document names it
 * @param pictures those of the document's sheets
 * @param guessedClips those that were made up from the names of frames, which another version of
 *     Framewalk may have grouped or named in another way
 */
public record LinkedImport(
    String file, Document document, Pictures pictures, Set<String> guessedClips) {
  /** Slow: it looks at every frame's pixels. */
  public static LinkedImport of(
      String file, Document imported, Pictures pictures, Set<String> guessedClips) {
    Map<String, SourceArt> seen = new HashMap<>();
    Function<Frame, SourceArt> art =
        frame -> {
          Cancellation.stopIfInterrupted();
          return seen.computeIfAbsent(
              frame.sheet() + " " + Baseline.placeOf(frame),
              place -> SourceArt.of(frame, pictures));
        };
    return new LinkedImport(
        file,
        imported.withEachClip(
            clip ->
                clip.withSource(
                    new Source(
                        file,
                        clip.name(),
                        Baseline.of(file, clip, imported.sheets(), art).details()))),
        pictures,
        guessedClips);
  }

  /** A new document of them all. An image that several use is one sheet. */
  public static Document joined(List<LinkedImport> imports) {
    List<Sheet> sheets = new ArrayList<>();
    Map<Sheet, Integer> indexes = new HashMap<>();
    Map<String, List<Clip>> clips = new LinkedHashMap<>();
    for (LinkedImport each : imports) {
      List<Sheet> own = each.document.sheets();
      own.stream()
          .filter(sheet -> indexes.putIfAbsent(sheet, indexes.size()) == null)
          .forEach(sheets::add);
      UnaryOperator<Frame> moved =
          frame -> frame.withSheet(requireNonNull(indexes.get(own.get(frame.sheet()))));
      clips.put(
          each.file,
          each.document.clips().stream().map(clip -> clip.withEachFrame(moved)).toList());
    }
    return KnownAnimations.joining(sheets, clips);
  }

  /**
   * Appends clips of {@code origin}, which follow their sources as they did there. They use the
   * document's sheets already, and none of its sources.
   */
  public static Document addedTo(Document document, List<Clip> clips, Document origin) {
    return KnownAnimations.adding(document, clips, origin);
  }

  /** Brings the document's clips from this source up to date, and adds those that are new. */
  public Merged into(Document ours) {
    return isIn(ours) ? new Merged(ours, List.of()) : new DocumentMerge(ours, this).run();
  }

  /** Whether the document has followed the source as it is now. Quick: it reads no baseline. */
  private boolean isIn(Document ours) {
    Map<String, Source> sources = new HashMap<>();
    document.clips().forEach(clip -> sources.put(clip.name(), requireNonNull(clip.source())));
    Set<String> linked = new HashSet<>();
    for (Clip clip : ours.clips()) {
      Source source = clip.source();
      if (source != null && source.file().equals(file)) {
        Source their = sources.get(source.name());
        if (their == null || !Baseline.isSame(source, their)) {
          return false;
        }
        linked.add(source.name());
      }
    }
    return !linked.isEmpty()
        && (linked.equals(sources.keySet())
            || new KnownAnimations(ours, file).names().equals(sources.keySet()));
  }
}
