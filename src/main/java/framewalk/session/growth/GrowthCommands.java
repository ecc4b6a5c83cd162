package framewalk.session.growth;

import framewalk.analysis.Picture;
import framewalk.clipfile.Cleanup;
import framewalk.edit.PathEdits;
import framewalk.edit.SheetListEdits;
import framewalk.files.FolderListing;
import framewalk.model.Document;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.session.assets.SheetImages;
import framewalk.session.commands.FrameFit;
import framewalk.session.commands.SheetFiles;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.editor.Snapshot;
import framewalk.session.open.GivenFiles;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.rough.Imperfections;
import framewalk.task.Jobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds, replaces and removes the open character's sheets. Files are read in the background. */
public record GrowthCommands(Editor editor, Jobs jobs) {
  /** Told of the edit once it is made. */
  @FunctionalInterface
  public interface Report {
    void of(Document before, Grown grown);
  }

  /** Numbered frames join the clips that they continue, and all else makes new clips. */
  public void add(String label, List<Path> files, Report report) {
    inBackground(label, state -> added(state, files), report);
  }

  private static Grown added(EditorState state, List<Path> given) {
    NumberedFrames numbered = new NumberedFrames(state, state.document());
    Document joined = numbered.with(given.stream().flatMap(GrowthCommands::imagesAt).toList());
    List<Path> rest =
        given.stream()
            .filter(
                path ->
                    imagesAt(path).noneMatch(numbered.taken()::contains)
                        || holdsMore(path, joined, state.images()))
            .toList();
    return rest.isEmpty()
        ? Grown.to(joined)
        : SheetAddition.of(joined, state.images(), rest, SheetOptions.AUTO);
  }

  private static boolean holdsMore(Path path, Document document, SheetImages images) {
    Set<Path> used =
        PathEdits.imagesOf(document).stream().map(images::locate).collect(Collectors.toSet());
    return !imagesAt(path).allMatch(used::contains);
  }

  private static Stream<Path> imagesAt(Path given) {
    Path path = given.toAbsolutePath().normalize();
    return (Files.isDirectory(path) ? FolderListing.of(path).entries() : Stream.of(path))
        .filter(GivenFiles::hasImageName);
  }

  /** Puts another image in the place of the sheet being worked on. */
  public void replace(String label, Path image, Report report) {
    int sheet = editor.state().snapshot().sheet();
    inBackground(
        label,
        state -> {
          Document replaced = replaced(state.with(state.snapshot().onSheet(sheet)), image);
          List<Rect> text = Cleanup.of(replaced.sheets().get(sheet)).erased();
          return text.isEmpty()
                  || text.equals(Cleanup.of(state.document().sheets().get(sheet)).erased())
              ? Grown.to(replaced)
              : new Grown(
                  replaced,
                  Set.of(),
                  List.of(image.getFileName() + ": " + Imperfections.TEXT_HIDDEN));
        },
        report);
  }

  /**
   * With the same frame size, clips follow the strip's new length. Otherwise it must have the same
   * layout.
   */
  private static Document replaced(EditorState state, Path image) {
    SheetFiles.Candidate read = SheetFiles.Candidate.read(image);
    int index = state.snapshot().sheet();
    Sheet old = state.sheet().orElseThrow();
    CutSheet before = state.cutSheet().orElse(null);
    if (before != null
        && old.grid() != null
        && old.layers().isEmpty()
        && isLongerOrShorter(before.picture().size(), read.size())) {
      Sheet sheet = read.inPlaceOf(old, state);
      Picture picture =
          state
              .images()
              .loadedFor(Document.of(List.of(sheet), List.of()))
              .picture(sheet, 0)
              .orElseThrow();
      CutSheet cut =
          FrameFit.of(picture, before.cells().grid(), FrameFit.cuts(before)).orElse(null);
      if (cut != null) {
        Document kept =
            SheetListEdits.withoutFrames(
                state.document().withSheet(index, same -> sheet),
                frame -> frame.sheet() == index && !picture.bounds().contains(frame.area()));
        return StripEnds.extended(
            kept, index, cut, cell -> !before.picture().bounds().contains(cut.cells().cell(cell)));
      }
    }
    return SheetFiles.swapImage(state, read).document();
  }

  private static boolean isLongerOrShorter(Size one, Size other) {
    return (one.width() == other.width()) != (one.height() == other.height());
  }

  /** Removes the sheet being worked on. Its file stays. */
  public void remove(String label, Report report) {
    Snapshot now = editor.state().snapshot();
    apply(label, Grown.to(SheetListEdits.remove(now.document(), now.sheet())), report);
  }

  /** Works it out again if the character is edited meanwhile. */
  private void inBackground(String label, Function<EditorState, Grown> work, Report report) {
    EditorState asked = editor.state().inOriginal();
    jobs.start(
        label,
        progress -> work.apply(asked),
        grown -> {
          if (editor.state().document().equals(asked.document())) {
            apply(label, grown, report);
          } else {
            inBackground(label, work, report);
          }
        });
  }

  private void apply(String label, Grown grown, Report report) {
    Document before = editor.state().document();
    editor.apply(label, state -> grown.after(state.snapshot()));
    report.of(before, grown);
  }
}
