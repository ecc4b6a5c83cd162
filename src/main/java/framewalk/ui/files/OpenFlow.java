package framewalk.ui.files;

import framewalk.clipfile.ClipFile;
import framewalk.edit.PathEdits;
import framewalk.session.editor.EditorState;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Sample;
import framewalk.session.open.SidecarFinder;
import framewalk.slicing.clips.FileGroups;
import framewalk.storage.UserFolder;
import framewalk.ui.canvas.StageMode;
import framewalk.ui.control.NoticeAction;
import framewalk.ui.control.Notices;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens and closes documents. */
public final class OpenFlow {
  static final String OPEN_FOLDER = "folder.open";

  private final Workbench bench;
  private final SaveFlow saving;
  private final Choosers choosers;
  private final UserFolder home;
  private Runnable cancelOpening = () -> {};

  public OpenFlow(Workbench bench, SaveFlow saving, Choosers choosers, UserFolder home) {
    this.bench = bench;
    this.saving = saving;
    this.choosers = choosers;
    this.home = home;
  }

  public void open(List<Path> files) {
    if (!files.isEmpty()) {
      open(
          FileGroups.nameOf(files.get(0)), () -> Opening.read(files), () -> rememberOpening(files));
    }
  }

  /** One that is ready shows at once, so that a window about to appear is laid out only once. */
  public void open(Opening opening) {
    Runnable afterwards = () -> rememberOpening(opening.files());
    opening
        .ready()
        .ifPresentOrElse(
            opened -> show(opened, afterwards),
            () -> open(FileGroups.nameOf(opening.files().get(0)), opening::await, afterwards));
  }

  private void rememberOpening(List<Path> files) {
    bench.preferences().put(OPEN_FOLDER, PathEdits.folderOf(files.get(0)));
    if (files.size() == 1) {
      saving.remember(files.get(0));
    }
  }

  public void chooseAndOpen() {
    open(
        choosers.filesToOpen(
            Messages.of("files.open"), saving.lastFolder(), Choosers.Kind.ANYTHING));
  }

  public void chooseAndOpenFolder() {
    choosers
        .folder(Messages.of("files.openFolder"), saving.lastFolder())
        .ifPresent(folder -> open(List.of(folder)));
  }

  public void openSample() {
    open(Messages.of("files.sample"), () -> Sample.open(home), () -> {});
  }

  private void open(String name, Supplier<LoadedDocument> opening, Runnable afterwards) {
    load(name, opening, opened -> show(opened, afterwards));
  }

  private void show(LoadedDocument opened, Runnable afterwards) {
    bench.editor().open(opened);
    warnOf(opened.warnings());
    afterwards.run();
    offerBetterFile(opened);
  }

  /** Asks only once the new document has been read, so that a bad one costs nothing. */
  <T> void load(String name, Supplier<T> reading, Consumer<T> show) {
    cancelOpening.run();
    cancelOpening =
        bench
            .jobs()
            .start(
                Messages.of("job.opening", name),
                progress -> reading.get(),
                read ->
                    saving.whenNothingIsLost(
                        () -> {
                          leaveDocument();
                          show.accept(read);
                        }));
  }

  private void offerBetterFile(LoadedDocument loaded) {
    EditorState opened = bench.state();
    bench
        .jobs()
        .quietly(
            () -> SidecarFinder.of(loaded),
            found ->
                found
                    .filter(file -> bench.state().origin() == opened.origin())
                    .ifPresent(
                        file -> {
                          String name = FileGroups.nameOf(file);
                          bench
                              .notices()
                              .advise(
                                  "companion",
                                  Notices.Kind.INFO,
                                  Messages.of(
                                      name.endsWith(ClipFile.SUFFIX)
                                          ? "notice.savedClips"
                                          : "notice.dataFile",
                                      name),
                                  new NoticeAction(
                                      Messages.of("notice.openThem"), () -> open(List.of(file))));
                        }),
            () -> {});
  }

  private void warnOf(List<String> warnings) {
    if (!warnings.isEmpty()) {
      String more =
          warnings.size() > 1 ? " " + Messages.of("notice.moreLikeIt", warnings.size() - 1) : "";
      bench.notices().advise("opening", Notices.Kind.WARNING, warnings.get(0) + "." + more);
    }
  }

  public void close() {
    saving.whenNothingIsLost(
        () -> {
          leaveDocument();
          bench.editor().close();
        });
  }

  private void leaveDocument() {
    bench.cards().close();
    bench.view().pickingKey.set(false);
    bench.view().stage.set(StageMode.CLIP);
    bench.view().chosenMark.set(Optional.empty());
    bench.notices().reset();
  }
}
