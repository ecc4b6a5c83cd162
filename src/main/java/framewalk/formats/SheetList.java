package framewalk.formats;

import framewalk.edit.PathEdits;
import framewalk.files.FileFinder;
import framewalk.image.ImageFiles;
import framewalk.model.FramewalkException;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.slicing.FileGroups;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The images that an import's frames are cut from, each listed once. */
public final class SheetList {
  private final SourceFile source;
  private final Map<Path, Integer> indexes = new LinkedHashMap<>();

  /** The first image that each data file names. */
  private final Map<Path, String> namers = new HashMap<>();

  private final List<Path> files = new ArrayList<>();
  private final Map<Integer, Size> sizes = new HashMap<>();

  public SheetList(SourceFile source) {
    this.source = source;
  }

  /**
   * The index of an image that a data file names. Names are often stale or from another computer,
   * so it is looked for as written, then beside the data file, then, if it is that file's first,
   * under the data file's own name. One that is nowhere is still listed, to be located later.
   *
   * @param name empty if the file gives none
   */
  public int named(SourceFile namer, String name) {
    String last = PathEdits.fileName(name.replace('\\', '/'));
    Optional<Path> found = firstOf(namer, name, last);
    String own = FileGroups.nameOf(namer.path()).replaceFirst("\\.[^.]*$", "") + ".png";
    Path wanted = PathEdits.resolve(namer.folder(), last.isBlank() ? own : last);
    if (found.isEmpty() && namers.computeIfAbsent(namer.path(), first -> name).equals(name)) {
      found = firstOf(namer, own, namer.stem() + ".png");
      // Its coming back changes the import.
      namer.related(wanted);
      found
          .filter(image -> !last.isBlank())
          .ifPresent(
              image ->
                  namer.warn(
                      "there is no "
                          + last
                          + ", so "
                          + FileGroups.nameOf(image)
                          + " is used; check that it is the right image"));
    }
    namers.putIfAbsent(namer.path(), name);
    return indexOf(found.orElse(wanted));
  }

  private static Optional<Path> firstOf(SourceFile namer, String... paths) {
    return Stream.of(paths)
        .flatMap(path -> FileFinder.find(namer.folder(), path).stream())
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** The index of exactly this image. */
  public int indexOf(Path image) {
    return indexes.computeIfAbsent(
        image.toAbsolutePath().normalize(),
        file -> {
          files.add(file);
          return files.size() - 1;
        });
  }

  /** Slow, and refuses an image that cannot be read: for formats that leave sizes out. */
  public Size sizeOf(int sheet) {
    Path file = files.get(sheet);
    try {
      return sizes.computeIfAbsent(sheet, index -> ImageFiles.read(file).size());
    } catch (FramewalkException e) {
      throw e.at(PathEdits.relative(source.folder(), file));
    }
  }

  public List<Sheet> sheets() {
    return files.stream().map(file -> Sheet.of(PathEdits.relative(source.folder(), file))).toList();
  }
}
