package framewalk.session;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.Picture;
import framewalk.edit.ClipListEdits;
import framewalk.edit.PathEdits;
import framewalk.image.ImageFiles;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Layer;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.slicing.ClipNames;
import framewalk.slicing.ClipRequest;
import framewalk.slicing.FileGroups;
import framewalk.slicing.SheetSlicer;
import framewalk.slicing.Standing;
import framewalk.slicing.grid.ColorKeys;
import framewalk.slicing.grid.GridDetector;
import framewalk.slicing.grid.GridGuess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes one document of bare images: sheets, strips, or one image a frame. */
final class ImageImport {
  private final Path source;
  private final List<Path> files;
  private final SheetOptions options;
  private final Path folder;
  private final Map<Path, Pixels> decoded = new LinkedHashMap<>();
  private final Map<Path, GridGuess> guesses = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  ImageImport(Path source, List<Path> files, SheetOptions options) {
    this.source = source;
    this.files = files.stream().distinct().toList();
    this.options = options;
    this.folder = PathEdits.folderOf(files.get(0));
  }

  Opened open() {
    files.forEach(file -> decoded.put(file, read(file)));
    Map<String, Pixels> byImage = new HashMap<>();
    decoded.forEach((file, pixels) -> byImage.put(PathEdits.relative(folder, file), pixels));
    Document document = Document.of(files.stream().map(this::sheetOf).toList(), List.of());
    SheetImages images = new SheetImages(folder, byImage).loadedFor(document);
    new Opened(document, images, source, null).requireImages();

    List<FileGroups.Group> groups =
        FileGroups.of(files).stream().flatMap(this::splitUnlessFrames).toList();
    detectTogether(
        groups.stream()
            .filter(group -> group.files().size() == 1)
            .map(group -> group.files().get(0))
            .toList());
    List<Clip> clips = new ArrayList<>();
    List<Sheet> sheets = new ArrayList<>(document.sheets());
    Map<Integer, GridGuess> grids = new HashMap<>();
    for (FileGroups.Group group : groups) {
      if (group.files().size() > 1) {
        clips.add(
            ClipNames.newClip(group.name(), group.files().stream().map(this::wholeImage).toList()));
        continue;
      }
      Path file = group.files().get(0);
      int index = files.indexOf(file);
      SheetSlicer slicer = slice(file, images.picture(sheets.get(index), 0).orElseThrow());
      sheets.set(index, sheets.get(index).withGrid(slicer.grid()));
      slicer
          .clips()
          .forEach(clip -> clips.add(clip.withEachFrame(frame -> frame.withSheet(index))));
      slicer.guess().ifPresent(guess -> grids.put(index, guess));
    }
    document = document.withSheets(sheets);
    Double fps = options.fps();
    document =
        ClipListEdits.add(document, Standing.onFeet(clips, images.picturesOf(document)))
            .withEachClip(clip -> fps == null ? clip : clip.withFps(fps));
    return new Opened(
        document, images, source, new Opened.Guess(name(), grids, List.copyOf(warnings)));
  }

  private Pixels read(Path file) {
    try {
      Pixels pixels = ImageFiles.read(file);
      int pages = ImageFiles.pageCount(file);
      if (pages > 1) {
        warnings.add(
            file
                + ": only the first of its "
                + pages
                + " pictures is used; save it as a sheet to get them all");
      }
      return pixels;
    } catch (FramewalkException e) {
      throw e.at(file);
    }
  }

  private Sheet sheetOf(Path file) {
    Integer key = options.colorKey();
    if (key == null) {
      OptionalInt found = ColorKeys.detect(pixelsOf(file));
      key = found.isPresent() ? found.getAsInt() : null;
    }
    List<Layer> layers =
        options.layers().stream()
            .map(layer -> Layer.of(PathEdits.relative(folder, layer)))
            .toList();
    return Sheet.of(PathEdits.relative(folder, file)).withColorKey(key).withLayers(layers);
  }

  /**
   * {@code Attack1.png} and {@code Attack2.png} may be two frames or two strips: the pixels tell.
   */
  private Stream<FileGroups.Group> splitUnlessFrames(FileGroups.Group group) {
    List<Path> members = group.files();
    boolean sheets = options.grid().givesSize() || !options.clips().equals(ClipRequest.NOTHING);
    if (members.size() > 1 && !sheets) {
      List<Path> sample = members.subList(0, Math.min(members.size(), 5));
      sheets = sample.stream().filter(this::holdsSeveralFrames).count() * 2 > sample.size();
    }
    return sheets
        ? members.stream().map(file -> new FileGroups.Group(group.name(), List.of(file)))
        : Stream.of(group);
  }

  private boolean holdsSeveralFrames(Path file) {
    Pixels pixels = pixelsOf(file);
    GridGuess guess = GridDetector.detect(pixels, FileGroups.nameOf(file));
    boolean longStrip = pixels.width() >= 3 * pixels.height();
    return guess.columns() * guess.rows() > 1 && (guess.sure() || longStrip);
  }

  private void detectTogether(List<Path> sheets) {
    if (sheets.size() > 1 && options.grid().frame() == null) {
      List<GridGuess> found =
          GridDetector.detectTogether(
              sheets.stream().map(this::pixelsOf).toList(),
              sheets.stream().map(FileGroups::nameOf).toList());
      for (int i = 0; i < sheets.size(); i++) {
        guesses.put(sheets.get(i), found.get(i));
      }
    }
  }

  private SheetSlicer slice(Path file, Picture picture) {
    String fileName = FileGroups.nameOf(file);
    Supplier<GridGuess> detect =
        () -> guesses.computeIfAbsent(file, same -> GridDetector.detect(pixelsOf(file), fileName));
    try {
      SheetSlicer slicer =
          new SheetSlicer(picture, fileName, detect, options.grid(), options.clips());
      slicer.warnings().forEach(warning -> warnings.add(file + ": " + warning));
      return files.size() > 1 ? slicer.namedForItsFile() : slicer;
    } catch (FramewalkException e) {
      throw e.at(file);
    }
  }

  private Frame wholeImage(Path file) {
    return Frame.of(pixelsOf(file).bounds()).withSheet(files.indexOf(file));
  }

  private Pixels pixelsOf(Path file) {
    return requireNonNull(decoded.get(file));
  }

  private String name() {
    return files.size() == 1
        ? ClipNames.stem(FileGroups.nameOf(files.get(0)))
        : FileGroups.nameOf(folder);
  }
}
