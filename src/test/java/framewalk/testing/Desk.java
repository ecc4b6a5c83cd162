package framewalk.testing;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.session.assets.LoadedAssets;
import framewalk.session.assets.SheetImages;
import framewalk.session.disk.TrackedFile;
import framewalk.session.editor.Editor;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** An editor whose background work waits until the test lets it run. */
public final class Desk {
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  public final List<Throwable> failures = new ArrayList<>();
  public final Jobs jobs = new Jobs(waiting::add, waiting::add, waiting::add, failures::add);
  public final Editor editor = new Editor(jobs);

  public void open(Path file) {
    editor.open(Opener.open(List.of(file), SheetOptions.NONE).withSources());
  }

  /** Opens a document that is on no disk, and whose sheets are missing. */
  public void open(Document document) {
    Path folder = Path.of("nowhere").toAbsolutePath();
    editor.open(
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
    editor.sync().save(file, () -> {}, () -> {});
  }

  /** Has the editor look at its files, and follow what it finds. */
  public void checkFiles() {
    editor.checkFiles();
    runAll();
  }
}
