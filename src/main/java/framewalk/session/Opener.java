package framewalk.session;

import framewalk.clipfile.ClipFile;
import framewalk.files.FileFinder;
import framewalk.files.FileProblems;
import framewalk.formats.SourceFile;
import framewalk.formats.catalog.Readers;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Opens whatever the user gives, telling files apart by their content. Slow: it decodes images. */
public final class Opener {
  private static final Pattern OUR_MARK =
      Pattern.compile("\\A\\s*\\{\\s*\"format\"\\s*:\\s*\"framewalk\"");

  private Opener() {}

  /** One document from one clip file, or from any number of other files and folders of images. */
  public static Opened open(List<Path> files, SheetOptions options) {
    try {
      return read(files, options);
    } catch (OutOfMemoryError e) {
      throw new FramewalkException(
              "there is not enough memory to open it; give Java more with -Xmx, or split it", e)
          .at(files.get(0));
    }
  }

  private static Opened read(List<Path> files, SheetOptions options) {
    List<Path> images = new ArrayList<>();
    List<SourceFile> sources = new ArrayList<>();
    boolean sliced = options.cuts();
    for (Path file : filesIn(files)) {
      SourceFile source = new SourceFile(file);
      boolean image = ImageFiles.isImage(file);
      if (!(image && sliced) && isForeign(source)) {
        if (sliced) {
          throw ownClips("this file", file);
        }
        sources.add(source);
      } else if (image || !(source.startsAsJson() || isNamed(file, "json"))) {
        images.add(requireImage(file));
      } else if (files.size() > 1) {
        throw new FramewalkException(
                "a clip file cannot be joined with other files; open it by itself")
            .at(file);
      } else {
        return openClipFile(source, file, options);
      }
    }
    return sources.isEmpty()
        ? new ImageImport(images, options).open()
        : SourceImport.open(sources, images, options);
  }

  private static List<Path> filesIn(List<Path> given) {
    return given.stream()
        .map(file -> FileFinder.find(file).orElse(file))
        .flatMap(file -> Files.isDirectory(file) ? imagesIn(file).stream() : Stream.of(file))
        .toList();
  }

  private static boolean isForeign(SourceFile source) {
    try {
      return !isOurs(source) && Readers.forFile(source).isPresent();
    } catch (FramewalkException e) {
      throw source.blame(e);
    }
  }

  /** Spares a large clip file being parsed for each reader. */
  private static boolean isOurs(SourceFile source) {
    return OUR_MARK.matcher(source.head()).find();
  }

  /** One that is named as an image gets the decoder's more exact complaint. */
  private static Path requireImage(Path file) {
    if (ImageFiles.isImage(file)
        || isNamedAsImage(file)
        || !Files.isRegularFile(file)
        || file.toFile().length() == 0) {
      return file;
    }
    throw new FramewalkException(
            "this is not an image, a clip file, or an Aseprite, TexturePacker, libGDX, Sparrow, Godot or HGE file with sprites in it; open the sheet itself")
        .at(file);
  }

  private static FramewalkException ownClips(String what, Path file) {
    return new FramewalkException(
            what + " has its own grid and clips; leave out the options for bare images")
        .at(file);
  }

  private static Opened openClipFile(SourceFile source, Path file, SheetOptions options) {
    if (options.cuts() || options.fps() != null) {
      throw ownClips("a clip file", file);
    }
    Document document;
    try {
      document = ClipFile.parse(source.text());
    } catch (FramewalkException e) {
      throw source.blame(e);
    }
    SheetImages images = new SheetImages(source.folder()).loadedFor(document);
    return new Opened(
        document, new Materials(images), null, TrackedFile.holding(file, source.text()));
  }

  static boolean isNamed(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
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
    // Beside other images, Aseprite files are what those were exported from.
    List<Path> exported =
        images.stream()
            .filter(file -> !isNamed(file, "ase") && !isNamed(file, "aseprite"))
            .toList();
    return exported.isEmpty() ? images : exported;
  }

  /** By name, so that a damaged image is reported and not silently left out. */
  private static boolean isNamedAsImage(Path file) {
    return !String.valueOf(file.getFileName()).startsWith(".")
        && ImageFiles.EXTENSIONS.stream().anyMatch(extension -> isNamed(file, extension));
  }
}
