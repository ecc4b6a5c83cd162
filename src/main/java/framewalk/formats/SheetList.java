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

/** The images that an import's frames are cut from, each listed once. */
public final class SheetList {
  private final SourceFile source;
  private final Map<Path, Integer> indexes = new LinkedHashMap<>();
  private final List<Path> files = new ArrayList<>();
  private final Map<Integer, Size> sizes = new HashMap<>();

  public SheetList(SourceFile source) {
    this.source = source;
  }

  /**
   * The index of an image that a data file names. Names are often stale or from another computer,
   * so it is looked for as written, then beside the data file, then under the data file's own name.
   * One that is nowhere is still listed, to be located later.
   *
   * @param name empty if the file gives none
   */
  public int named(SourceFile namer, String name) {
    String last = PathEdits.fileName(name.replace('\\', '/'));
    String own = FileGroups.nameOf(namer.path());
    List<String> candidates =
        List.of(name, last, own.replaceFirst("\\.[^.]*$", "") + ".png", namer.stem() + ".png");
    return indexOf(
        candidates.stream()
            .flatMap(candidate -> FileFinder.find(namer.folder(), candidate).stream())
            .filter(Files::isRegularFile)
            .findFirst()
            .orElseGet(
                () ->
                    PathEdits.resolve(namer.folder(), last.isBlank() ? candidates.get(2) : last)));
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
