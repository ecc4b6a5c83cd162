package framewalk.ui.files;

import framewalk.clipfile.ClipFile;
import framewalk.edit.PathEdits;
import framewalk.session.CastCommands;
import framewalk.session.Companions;
import framewalk.session.EditorState;
import framewalk.session.FileSync;
import framewalk.session.Opened;
import framewalk.session.Sample;
import framewalk.slicing.FileGroups;
import framewalk.storage.UserFolder;
import framewalk.ui.kit.Choice;
import framewalk.ui.kit.Entry;
import framewalk.ui.kit.Notices;
import framewalk.ui.kit.StageMode;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.stage.Window;

/** Opens and saves, and never lets unsaved work go without asking. */
public final class FileFlow {
  private static final String OPEN_FOLDER = "folder.open";

  private final Workbench bench;
  private final Window window;
  private final Choosers choosers;
  private final UserFolder home;
  private Runnable cancelOpening = () -> {};

  public FileFlow(Workbench bench, Window window, Choosers choosers, UserFolder home) {
    this.bench = bench;
    this.window = window;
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
      remember(files.get(0));
    }
  }

  public void chooseAndOpen() {
    open(
        choosers.filesToOpen(
            Words.of("files.open"), lastFolder(OPEN_FOLDER), Choosers.Kind.ANYTHING));
  }

  public void chooseAndOpenFolder() {
    choosers
        .folder(Words.of("files.openFolder"), lastFolder(OPEN_FOLDER))
        .ifPresent(folder -> open(List.of(folder)));
  }

  public void openSample() {
    open(Words.of("files.sample"), () -> Sample.open(home), () -> {});
  }

  private void open(String name, Supplier<Opened> opening, Runnable afterwards) {
    load(name, opening, opened -> show(opened, afterwards));
  }

  private void show(Opened opened, Runnable afterwards) {
    bench.editor().open(opened);
    warnOf(opened.warnings());
    afterwards.run();
    offerBetterFile();
  }

  /** Asks only once the new document has been read, so that a bad one costs nothing. */
  <T> void load(String name, Supplier<T> reading, Consumer<T> show) {
    cancelOpening.run();
    cancelOpening =
        bench
            .jobs()
            .start(
                Words.of("job.opening", name),
                progress -> reading.get(),
                read ->
                    whenNothingIsLost(
                        () -> {
                          leaveDocument();
                          show.accept(read);
                        }));
  }

  private void offerBetterFile() {
    EditorState opened = bench.state();
    bench
        .jobs()
        .quietly(
            () -> Companions.of(opened),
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
                                  Words.of(
                                      name.endsWith(ClipFile.SUFFIX)
                                          ? "notice.savedClips"
                                          : "notice.dataFile",
                                      name),
                                  new Choice(
                                      Words.of("notice.openThem"), () -> open(List.of(file))));
                        }),
            () -> {});
  }

  private void warnOf(List<String> warnings) {
    if (!warnings.isEmpty()) {
      String more =
          warnings.size() > 1 ? " " + Words.of("notice.moreLikeIt", warnings.size() - 1) : "";
      bench.notices().advise("opening", Notices.Kind.WARNING, warnings.get(0) + "." + more);
    }
  }

  public void close() {
    whenNothingIsLost(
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

  /** Goes on at once if all is saved, and otherwise once the user has saved or chosen not to. */
  public void whenNothingIsLost(Runnable next) {
    confirmTyping();
    if (!bench.state().isDirty()) {
      next.run();
      return;
    }
    ask(
        Words.of("ask.save", bench.state().fileName()),
        Words.of("ask.saveDetail"),
        new Choice(Words.of("action.save"), () -> save(() -> whenNothingIsLost(next))),
        new Choice(Words.of("ask.discard"), next));
  }

  public void save(Runnable whenSaved) {
    Path file = bench.state().file();
    if (file == null) {
      saveAs(whenSaved);
    } else {
      saveTo(file, whenSaved);
    }
  }

  public void saveAs(Runnable whenSaved) {
    EditorState state = bench.state();
    Path suggestion =
        Objects.requireNonNullElse(state.file(), homeFolder().resolve(state.fileName()));
    choosers
        .fileToSave(Words.of("files.save"), suggestion)
        .ifPresent(
            chosen -> {
              String name = FileGroups.nameOf(chosen);
              Path file =
                  name.toLowerCase(Locale.ROOT).endsWith(".json")
                      ? chosen
                      : chosen.resolveSibling(name + ClipFile.SUFFIX);
              // The chooser asked about the name as it was typed, not about the one with our
              // ending.
              if (!file.equals(chosen) && Files.exists(file)) {
                ask(
                    Words.of("ask.replace", FileGroups.nameOf(file)),
                    Words.of("ask.replaceDetail"),
                    new Choice(Words.of("ask.replaceIt"), () -> saveTo(file, whenSaved)));
              } else {
                saveTo(file, whenSaved);
              }
            });
  }

  private void saveTo(Path file, Runnable whenSaved) {
    confirmTyping();
    FileSync sync = bench.editor().sync();
    Runnable replace =
        () -> {
          sync.keepOurs();
          saveTo(file, whenSaved);
        };
    sync.save(
        file,
        () -> {
          bench.notices().withdrawReport();
          remember(file);
          whenSaved.run();
        },
        () ->
            ask(
                Words.of("ask.changed", FileGroups.nameOf(file)),
                Words.of("ask.changedDetail"),
                new Choice(Words.of("notice.saveOursAs"), () -> saveAs(whenSaved)),
                new Choice(Words.of("ask.replaceIt"), replace)));
  }

  /** Saves a clip file for each of the sheet's characters. */
  public void saveEachCharacter() {
    confirmTyping();
    EditorState state = bench.state();
    choosers
        .folder(Words.of("files.saveEach"), state.images().folder())
        .ifPresent(
            folder ->
                bench
                    .jobs()
                    .write(
                        () -> CastCommands.saveEach(state, folder),
                        () ->
                            bench
                                .notices()
                                .report(Notices.Kind.INFO, Words.of("notice.savedEach", folder))));
  }

  /** Text that was typed but not confirmed counts: every field confirms when it loses the focus. */
  public void confirmTyping() {
    Scene scene = window.getScene();
    Entry.focusedIn(scene)
        .ifPresentOrElse(
            Entry::commit,
            () -> {
              if (scene.getFocusOwner() instanceof TextInputControl && !bench.cards().isOpen()) {
                scene.getRoot().requestFocus();
              }
            });
  }

  /** Where the user keeps this document's files. The sample's own folder is no such place. */
  public Path homeFolder() {
    Path file = bench.state().file();
    Path folder = file == null ? bench.state().images().folder() : PathEdits.folderOf(file);
    return folder.startsWith(home.path()) ? lastFolder(OPEN_FOLDER) : folder;
  }

  void ask(String question, String detail, Choice... choices) {
    Questions.ask(window, question, detail, choices);
  }

  private Path lastFolder(String key) {
    return bench.preferences().get(key, Path::of).orElse(Path.of(System.getProperty("user.home")));
  }

  private void remember(Path file) {
    bench.preferences().addRecentFile(file);
    bench.jobs().write(bench.preferences()::save, () -> {});
  }
}
