package framewalk.session.editor;

import static java.util.Objects.requireNonNull;

import framewalk.model.Document;
import framewalk.session.disk.DiskChange;
import framewalk.session.disk.OnDisk;
import framewalk.session.disk.TrackedFile;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the open document and its clip file in step, and loses neither's changes. */
public final class FileSync {
  private final Editor editor;
  private final Jobs jobs;
  private boolean looking;

  public FileSync(Editor editor, Jobs jobs) {
    this.editor = editor;
    this.jobs = jobs;
  }

  /**
   * Saves in the background. Edits made meanwhile stay unsaved; a failure leaves it all unsaved.
   *
   * @param whenRefused runs if someone else has changed the file; the state then has that change
   */
  public void save(Path file, Runnable whenSaved, Runnable whenRefused) {
    EditorState saving = editor.state();
    Document document = saving.document();
    Path folder = saving.images().folder();
    TrackedFile tracked = saving.disk().file();
    boolean same = tracked != null && tracked.path().equals(file.toAbsolutePath().normalize());
    jobs.inTurn(
        () ->
            tracked != null && same
                ? new OnDisk(tracked, document, tracked.save(document, folder).orElse(null))
                : new OnDisk(TrackedFile.create(file, document, folder), document, null),
        disk -> {
          boolean saved = disk.change() == null;
          EditorState now = editor.state();

          editor.publish(now.with(saved ? disk : now.disk().with(disk.change())));
          if (saved) {
            editor.saved(document);
          }
          (saved ? whenSaved : whenRefused).run();
        },
        () -> {});
  }

  /** Follows the file if there are no unsaved edits; otherwise the state offers the change. */
  public void look() {
    TrackedFile tracked = editor.state().disk().file();
    Path folder = editor.state().images().folder();
    if (tracked == null || looking) {
      return;
    }
    looking = true;
    jobs.inTurn(
        () -> tracked.look(folder),
        found -> {
          looking = false;
          if (editor.state().disk().file() == tracked) {
            seen(found.filter(change -> !change.digest().equals(tracked.known())).orElse(null));
          }
        },
        () -> looking = false);
  }

  private void seen(@Nullable DiskChange change) {
    EditorState state = editor.state();
    String before = Optional.ofNullable(state.disk().change()).map(DiskChange::digest).orElse(null);
    if (Objects.equals(before, change == null ? null : change.digest())) {
      return;
    }
    Document theirs = change == null ? null : change.document();
    if (change != null
        && theirs != null
        && (!editor.hasUnsavedEdits() || theirs.equals(state.document()))) {
      take(change, theirs);
    } else {
      editor.publish(state.with(state.disk().with(change)));
    }
  }

  /** Loads the file's version. It is a step to undo, so even now our own is not lost. */
  public void takeTheirs() {
    DiskChange change = editor.state().disk().change();
    if (change != null && change.document() != null) {
      take(change, change.document());
    }
  }

  private void take(DiskChange change, Document theirs) {
    editor.reload(theirs, accepted(change, theirs));
    editor.filesChanged();
  }

  /** Lets the next save replace the file's version. */
  public void keepOurs() {
    EditorState state = editor.state();
    DiskChange change = state.disk().change();
    if (change != null) {
      editor.publish(
          state.with(
              accepted(change, Objects.requireNonNullElse(change.document(), OnDisk.NOTHING))));
    }
  }

  private OnDisk accepted(DiskChange change, Document saved) {
    TrackedFile tracked = requireNonNull(editor.state().disk().file());
    tracked.accept(change);
    return new OnDisk(tracked, saved, null);
  }
}
