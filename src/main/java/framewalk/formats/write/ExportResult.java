package framewalk.formats.write;

import framewalk.image.png.PngEncoder;
import framewalk.render.Pixels;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What an export makes.
 *
 * @param carried the features that reach the target; one warning is made of the others
 * @param warnings anything else that was lost or changed
 * @param notes figures that the user needs, such as a sheet's cell size
 * @param loader the few lines that load the files in the engine, ready to copy; may be empty
 * @param leftovers names that an earlier export may have written and this one does not replace
 */
public record ExportResult(
    List<Output> files,
    Set<Feature> carried,
    List<String> warnings,
    List<String> notes,
    String loader,
    Predicate<String> leftovers) {

  /** A file whose content is made when it is asked for, so that only one is in memory at a time. */
  public record Output(String name, Supplier<byte[]> content) {
    public static Output text(String name, String text) {
      return new Output(name, () -> text.getBytes(StandardCharsets.UTF_8));
    }

    public static Output png(String name, Supplier<Pixels> picture) {
      return new Output(name, () -> PngEncoder.encode(picture.get()));
    }
  }

  public static ExportResult of(List<Output> files) {
    return new ExportResult(files, Set.of(), List.of(), List.of(), "", name -> false);
  }

  /** With this before each file's name. */
  public ExportResult under(String folder) {
    List<Output> moved =
        files.stream().map(file -> new Output(folder + file.name(), file.content())).toList();
    return new ExportResult(moved, carried, warnings, notes, loader, leftovers);
  }

  /** With another's files and warnings after its own. */
  public ExportResult and(ExportResult other) {
    return new ExportResult(
        Stream.concat(files.stream(), other.files.stream()).toList(),
        carried,
        Stream.concat(warnings.stream(), other.warnings.stream()).distinct().toList(),
        notes,
        loader,
        leftovers);
  }

  public ExportResult carrying(Feature... features) {
    return new ExportResult(files, Set.of(features), warnings, notes, loader, leftovers);
  }

  public ExportResult withWarnings(List<String> warnings) {
    return new ExportResult(files, carried, warnings, notes, loader, leftovers);
  }

  public ExportResult withNotes(List<String> notes) {
    return new ExportResult(files, carried, warnings, notes, loader, leftovers);
  }

  public ExportResult withLoader(String loader) {
    return new ExportResult(files, carried, warnings, notes, loader, leftovers);
  }

  public ExportResult withLeftovers(Predicate<String> leftovers) {
    return new ExportResult(files, carried, warnings, notes, loader, leftovers);
  }
}
