package framewalk.testing;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.session.DocumentSession;
import framewalk.session.assets.LoadedAssets;
import framewalk.session.assets.SheetImages;
import framewalk.session.clipboard.Clipboard;
import framewalk.session.disk.TrackedFile;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.LongSupplier;

/** An editor whose background work waits until the test lets it run. */
public final class Desk {
  public Clipboard clipboard = new Clipboard();
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  public final List<Throwable> failures = new ArrayList<>();
  public final Jobs jobs = new Jobs(waiting::add, waiting::add, waiting::add, failures::add);
  private final UserFolder home;
  private final LongSupplier nanoClock;

  /** Those of the document that was opened last. */
  public DocumentSession session;

  public Editor editor;

  public Desk() {
    this(new UserFolder(Path.of("nowhere")), () -> 0);
  }

  public Desk(UserFolder home, LongSupplier nanoClock) {
    this.home = home;
    this.nanoClock = nanoClock;
  }

  public void open(EditorState first) {
    session = DocumentSession.start(first, jobs, home, nanoClock, clipboard);
    editor = session.editor();
  }

  public void open(LoadedDocument loaded) {
    open(EditorState.of(loaded));
  }

  public void open(Path file) {
    open(Opener.open(List.of(file), SheetOptions.NONE).withSources());
  }

  /** Opens a document that is on no disk, and whose sheets are missing. */
  public void open(Document document) {
    Path folder = Path.of("nowhere").toAbsolutePath();
    open(
        new LoadedDocument(
            document,
            new LoadedAssets(new SheetImages(folder).loadedFor(document)),
            null,
            TrackedFile.holding(folder.resolve("a.clips.json"), folder, "")));
  }

  public Document document() {
    return editor.state().document();
  }

  public Clip clip() {
    return editor.state().current().orElseThrow();
  }

  /** Runs the piece of work that has waited longest. */
  public void runNext() {
    waiting.remove().run();
  }

  public void runAll() {
    while (!waiting.isEmpty()) {
      runNext();
    }
  }

  /** Starts a save, which {@link #runAll} finishes. */
  public void save(Path file) {
    session.sync().save(file, () -> {}, () -> {});
  }

  /** Has the editor look at its files, and follow what it finds. */
  public void checkFiles() {
    session.sync().look();
    session.polling().look();
    runAll();
  }
}
