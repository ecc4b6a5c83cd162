package framewalk.session;

import framewalk.clipfile.ClipFile;
import framewalk.edit.PathEdits;
import framewalk.files.FileProblems;
import framewalk.files.TextFiles;
import framewalk.formats.SourceFile;
import framewalk.image.ImageFiles;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.slicing.FileGroups;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Opens whatever the user gives, telling files apart by their content. Slow: it decodes images. */
public final class Opener {
  private Opener() {}

  /** One document from one clip file, or from any number of images and folders of images. */
  public static Opened open(List<Path> files, SheetOptions options) {
    List<Path> images = new ArrayList<>();
    for (Path file : files) {
      if (Files.isDirectory(file)) {
        images.addAll(imagesIn(file));
      } else if (!isClipFile(file)) {
        images.add(file);
      } else if (files.size() > 1) {
        throw new FramewalkException(
                "a clip file cannot be joined with other files; open it by itself")
            .at(file);
      } else {
        return openClipFile(file, options);
      }
    }
    return new ImageImport(files.get(0), images, options).open();
  }

  private static boolean isClipFile(Path file) {
    boolean named = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
    return new SourceFile(file).startsAsJson() || (named && !ImageFiles.isImage(file));
  }

  private static Opened openClipFile(Path file, SheetOptions options) {
    if (!options.equals(SheetOptions.NONE)) {
      throw new FramewalkException(
              "a clip file has its own grid and clips; leave out the options for bare images")
          .at(file);
    }
    String text = TextFiles.read(file);
    Document document;
    try {
      document = ClipFile.parse(text);
    } catch (FramewalkException e) {
      throw e.at(file);
    }
    return new Opened(
        document, new SheetImages(PathEdits.folderOf(file)).loadedFor(document), file, null);
  }

  private static List<Path> imagesIn(Path folder) {
    List<Path> images;
    try (Stream<Path> files = Files.list(folder)) {
      images =
          files
              .filter(Opener::isNamedAsImage)
              .filter(Files::isRegularFile)
              .sorted(FileGroups.NATURAL_ORDER)
              .toList();
    } catch (IOException e) {
      throw FileProblems.reading(folder, e);
    }
    if (images.isEmpty()) {
      throw new FramewalkException(
              "there are no images in this folder; open the folder that holds them")
          .at(folder);
    }
    return images;
  }

  /** By name, so that a damaged image is reported and not silently left out. */
  private static boolean isNamedAsImage(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return !name.startsWith(".")
        && ImageFiles.EXTENSIONS.stream().anyMatch(extension -> name.endsWith("." + extension));
  }
}
