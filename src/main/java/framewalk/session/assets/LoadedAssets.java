package framewalk.session.assets;

import framewalk.edit.PathEdits;
import framewalk.files.FileStamp;
import framewalk.formats.read.SourceFile;
import framewalk.model.Document;
import framewalk.reimport.LinkedImport;
import framewalk.reimport.Merged;
import framewalk.reimport.StackedCelUpdate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a document takes from other files: its images, and what its sources give. Immutable. */
public final class LoadedAssets {
  /** A source that could not be read, by its path in the document. */
  public record Problem(String file, String message, boolean missing) {}

  /** The merge that was made in the background, so that the window need not make it again. */
  private record Memo(Document authored, Merged merged) {}

  private final @Nullable Memo memo;
  private final SheetImages images;
  private final Map<String, SourceReading> sources;

  public LoadedAssets(SheetImages images) {
    this(images, Map.of());
  }

  public LoadedAssets(SheetImages images, Map<String, SourceReading> sources) {
    this(images, sources, null);
  }

  private LoadedAssets(
      SheetImages images, Map<String, SourceReading> sources, @Nullable Memo memo) {
    this.memo = memo;
    this.images = images;
    this.sources = sources;
  }

  public SheetImages images() {
    return images;
  }

  public LoadedAssets wearing(String skin) {
    return skin.equals(images.skin())
        ? this
        : new LoadedAssets(images.wearing(skin), sources, memo);
  }

  /** How every file was when it was read. */
  public List<FileStamp> stamps() {
    return Stream.concat(
            images.stamps().stream(),
            sources.values().stream().flatMap(each -> each.stamps().stream()))
        .toList();
  }

  public boolean isCurrent() {
    return stamps().stream().allMatch(FileStamp::isCurrent);
  }

  public boolean covers(Document document) {
    return images.covers(document) && sources.keySet().containsAll(PathEdits.sourcesOf(document));
  }

  /** Reads what the document needs that is new or has changed, and lets go of the rest. Slow. */
  public LoadedAssets refreshedFor(Document document) {
    SheetImages reloaded = images.reloaded();
    List<SheetImages> needed = new ArrayList<>();
    Map<String, SourceReading> readings = new LinkedHashMap<>();
    for (String file : PathEdits.sourcesOf(document)) {
      SourceReading known = sources.get(file);
      if (known == null || !known.isCurrent()) {
        SourceReading.Result result =
            SourceReading.read(file, new SourceFile(images.locate(file)), reloaded);
        needed.add(result.images());
        known = result.reading().after(known);
      }
      readings.put(file, known);
    }
    Merged merged = merge(document, readings);
    return new LoadedAssets(
        reloaded.with(needed).loadedFor(merged.document()), readings, new Memo(document, merged));
  }

  /** The document with its imported clips as their sources now give them. */
  @SuppressWarnings("ReferenceEquality") // To compare them whole would be most of the work.
  public Merged merge(Document document) {
    return memo != null && memo.authored() == document ? memo.merged() : merge(document, sources);
  }

  private static Merged merge(Document document, Map<String, SourceReading> sources) {
    Document merged = document;
    List<String> warnings = new ArrayList<>();
    for (String file : PathEdits.sourcesOf(document)) {
      LinkedImport imported =
          Optional.ofNullable(sources.get(file)).map(SourceReading::imported).orElse(null);
      if (imported != null) {
        Merged step = imported.into(merged);
        merged = StackedCelUpdate.apply(imported, step.document());
        warnings.addAll(step.warnings());
      }
    }
    return new Merged(merged, warnings);
  }

  /** The sources that have never been read. One that was, and is spoilt just now, is waited for. */
  public List<Problem> problems() {
    List<Problem> problems = new ArrayList<>();
    sources.forEach(
        (file, reading) -> {
          if (reading.imported() == null && reading.problem() != null) {
            problems.add(new Problem(file, reading.problem(), !reading.stamps().get(0).exists()));
          }
        });
    return problems;
  }

  /** Why one of the {@link #outdated} files cannot be read, with its name. */
  public String whyOutdated(String file) {
    return images
        .problemOf(file)
        .or(() -> Optional.ofNullable(sources.get(file)).map(SourceReading::problem))
        .orElseThrow();
  }

  /** The files that show as they last were, because they cannot be read just now. */
  public List<String> outdated() {
    Stream<String> spoilt =
        sources.entrySet().stream()
            .filter(
                entry -> entry.getValue().imported() != null && entry.getValue().problem() != null)
            .map(Map.Entry::getKey);
    return Stream.concat(images.outdated().stream(), spoilt).distinct().toList();
  }
}
