package framewalk.session;

import framewalk.analysis.Faults;
import framewalk.analysis.Pictures;
import framewalk.edit.PathEdits;
import framewalk.files.FileProblems;
import framewalk.formats.ExportOptions;
import framewalk.formats.ExportRequest;
import framewalk.formats.ExportResult;
import framewalk.formats.frames.FramesExport;
import framewalk.image.Cancellation;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Layer;
import framewalk.slicing.FileGroups;
import framewalk.storage.StagedWrite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs an export and writes its files: all of them, or none. */
public final class Exporting {
  /** The files written, and what the user should know about them. */
  public record Report(List<Path> written, List<String> warnings) {}

  private Exporting() {}

  /** Stops, leaving the folder as it was, if the thread is interrupted. */
  public static Report frames(
      Document document,
      SheetImages images,
      ExportOptions options,
      Path folder,
      DoubleConsumer progress) {
    Pictures pictures = images.picturesOf(document);
    List<Clip> clips = options.clipsOf(document);
    List<String> warnings = new ArrayList<>();
    for (Clip clip : clips) {
      if (clip.frames().isEmpty()) {
        warnings.add(
            "clip \""
                + clip.name()
                + "\" has no frames and was skipped; give it some or delete it");
      }
      for (Frame frame : clip.frames()) {
        if (pictures.of(frame).isEmpty()) {
          throw new FramewalkException(
              images
                  .problem(document.sheets().get(frame.sheet()), frame.page())
                  .map(SheetImages.Problem::message)
                  .orElse("a sheet is still being read; try again"));
        }
      }
      if (Faults.framesOffSheet(clip, pictures) > 0) {
        warnings.add(
            "clip \""
                + clip.name()
                + "\" has frames that leave their sheet, and are clear there; check the frame size");
      }
    }
    ExportResult result =
        FramesExport.export(new ExportRequest("clips", document, pictures, options));
    List<Path> written =
        write(result.files(), folder, sourcesOf(document, images.folder()), progress);
    warnings.addAll(result.warnings());
    leftoversIn(folder, result).ifPresent(warnings::add);
    return new Report(written, warnings);
  }

  private static List<Path> write(
      List<ExportResult.Output> files, Path folder, Set<Path> sources, DoubleConsumer progress) {
    List<Path> targets =
        files.stream().map(file -> PathEdits.resolve(folder, file.name())).toList();
    for (Path target : targets) {
      if (sources.contains(identity(target))) {
        throw new FramewalkException(
                "the export would replace this source image; export to another folder")
            .at(target);
      }
    }
    try (StagedWrite write = new StagedWrite()) {
      for (int i = 0; i < files.size(); i++) {
        Cancellation.stopIfInterrupted();
        write.add(targets.get(i), files.get(i).content().get());
        progress.accept((i + 1.0) / files.size());
      }
      write.commit();
    }
    return targets;
  }

  private static Set<Path> sourcesOf(Document document, Path folder) {
    return document.sheets().stream()
        .flatMap(
            sheet ->
                Stream.concat(Stream.of(sheet.image()), sheet.layers().stream().map(Layer::image)))
        .map(image -> identity(PathEdits.resolve(folder, image)))
        .collect(Collectors.toSet());
  }

  /** The same for every path to one file, through links or in another letter case. */
  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file.toAbsolutePath().normalize();
    }
  }

  private static Optional<String> leftoversIn(Path folder, ExportResult result) {
    if (result.files().isEmpty()) {
      return Optional.empty();
    }
    try (Stream<Path> files = Files.list(folder)) {
      List<String> stale =
          files.map(FileGroups::nameOf).filter(result.leftovers()).sorted().toList();
      String more = stale.size() > 1 ? " and " + (stale.size() - 1) + " more" : "";
      return stale.stream()
          .findFirst()
          .map(
              first ->
                  "an earlier export left "
                      + first
                      + more
                      + " in "
                      + folder
                      + "; delete what the game should not load");
    } catch (IOException e) {
      throw FileProblems.reading(folder, e);
    }
  }
}
