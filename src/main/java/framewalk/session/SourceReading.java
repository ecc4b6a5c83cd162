package framewalk.session;

import framewalk.edit.PathEdits;
import framewalk.files.FileStamp;
import framewalk.formats.FormatReader;
import framewalk.formats.Imported;
import framewalk.formats.SourceFile;
import framewalk.formats.catalog.Readers;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.reimport.LinkedImport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Another tool's file as it was last read.
 *
 * @param imported what it gave; after a failed reading, what it gave before, if anything
 * @param stamps of every file that the result depends on
 * @param problem why it could not be read, with its name
 */
record SourceReading(
    @Nullable LinkedImport imported,
    List<FileStamp> stamps,
    List<String> warnings,
    @Nullable String problem) {

  /** A reading, and the images that it needed. */
  record Result(SourceReading reading, SheetImages images) {}

  /** {@code file} is the source's path as the document names it. Slow. */
  static Result read(String file, SourceFile source, SheetImages known) {
    try {
      FormatReader reader =
          Readers.forFile(source)
              .orElseThrow(
                  () -> new FramewalkException("it holds no animation any more; restore it"));
      Imported read = reader.read(source);
      Document document = PathEdits.rebased(read.document(), source.folder(), known.folder());
      SheetImages images = known.loadedFor(document);
      List<FileStamp> stamps = new ArrayList<>(source.stamps());
      document.sheets().forEach(sheet -> images.stamp(sheet.image()).ifPresent(stamps::add));
      LinkedImport linked = LinkedImport.of(file, document, images.picturesOf(document));
      List<String> warnings =
          Stream.concat(source.warnings().stream(), read.warnings().stream()).toList();
      return new Result(new SourceReading(linked, stamps, warnings, null), images);
    } catch (FramewalkException e) {
      String problem = source.blame(e).getMessage();
      return new Result(
          new SourceReading(null, source.stamps(), List.of(), problem),
          new SheetImages(known.folder()));
    }
  }

  boolean isCurrent() {
    return stamps.stream().allMatch(FileStamp::isCurrent);
  }

  /** A file caught half written changes nothing. */
  SourceReading after(@Nullable SourceReading earlier) {
    return problem == null || earlier == null
        ? this
        : new SourceReading(earlier.imported, stamps, warnings, problem);
  }
}
