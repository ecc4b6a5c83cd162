package framewalk.session.open;

import framewalk.edit.PathEdits;
import framewalk.formats.catalog.Readers;
import framewalk.formats.read.SourceFile;
import framewalk.model.FramewalkException;
import framewalk.session.editor.EditorState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a file beside those opened that knows more about them than we could tell. */
public final class SidecarFinder {
  private static final int MOST_TRIED = 60;

  private SidecarFinder() {}

  /** The clips saved for it earlier, or else another tool's data file that uses its image. Slow. */
  public static Optional<Path> of(EditorState opened) {
    if (opened.file() != null) {
      return Optional.empty();
    }
    Path saved = opened.images().folder().resolve(opened.fileName());
    if (Files.isRegularFile(saved)) {
      return Optional.of(saved);
    }
    return opened
        .guess()
        .filter(LoadedDocument.Guess::drafted)
        .flatMap(guess -> opened.sheet())
        .flatMap(sheet -> dataFileOf(opened.images().locate(sheet.image())));
  }

  private static Optional<Path> dataFileOf(Path image) {
    String stem = SourceFile.stemOf(image);
    try (Stream<Path> files = Files.list(PathEdits.folderOf(image))) {
      return files
          .filter(file -> GivenFiles.isNamed(file, Readers.EXTENSIONS))
          .sorted(
              Comparator.comparing((Path file) -> !stem.startsWith(SourceFile.stemOf(file)))
                  .thenComparing(Comparator.naturalOrder()))
          .limit(MOST_TRIED)
          .filter(file -> uses(new SourceFile(file), image))
          .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static boolean uses(SourceFile data, Path image) {
    try {
      return Readers.forFile(data).stream()
          .flatMap(reader -> reader.read(data).document().sheets().stream())
          .anyMatch(sheet -> PathEdits.resolve(data.folder(), sheet.image()).equals(image));
    } catch (FramewalkException notOneOfThem) {
      return false;
    }
  }
}
