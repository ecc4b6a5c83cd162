package framewalk.session.recovery;

import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.storage.RecoverySlot;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of one document's unsaved work, for a later start to offer after a crash. */
public final class Recovery {
  /** A third of the 15 seconds that are promised, to leave time for a slow disk. */
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final Editor editor;
  private final Jobs jobs;
  private final Path folder;
  private final LongSupplier nanoClock;

  private @Nullable Document copied;
  private long copiedAt;
  private boolean finished;

  /** Touched only by work that takes its turn with the writes. */
  private @Nullable RecoverySlot slot;

  public Recovery(Editor editor, Jobs jobs, UserFolder home, LongSupplier nanoClock) {
    this.editor = editor;
    this.jobs = jobs;
    this.nanoClock = nanoClock;
    folder = home.recovery();
    editor.addListener(
        () -> {
          if (copied != null && !editor.state().isDirty()) {
            copied = null;
            jobs.write(this::release, () -> {});
          }
        });
  }

  /** Copies the document if that is due: at once for a first edit. To be called often. */
  public void check() {
    EditorState state = editor.state();
    long now = nanoClock.getAsLong();
    boolean due = copied == null || now - copiedAt >= INTERVAL_NANOS;
    if (due && !finished && !state.document().equals(copied) && state.isDirty()) {
      copied = state.document();
      copiedAt = now;
      RecoveryCopy copy = RecoveryCopy.of(state);
      jobs.write(() -> write(copy), () -> {});
    }
  }

  private void write(RecoveryCopy copy) {
    try {
      slot = slot == null ? RecoverySlot.create(folder) : slot;
      slot.write(copy.text());
    } catch (FramewalkException e) {
      throw e.at("No copy of your unsaved work is being kept");
    }
  }

  private void release() {
    if (slot != null) {
      drop(slot);
      slot = null;
    }
  }

  static void drop(RecoverySlot slot) {
    try (slot) {
      slot.clear();
    }
  }

  /** The restored work's copy becomes this document's own, so it is never without one. */
  public void adopt(AbandonedWork work) {
    copied = editor.state().document();
    jobs.write(() -> slot = work.slot, () -> {});
  }

  /** For when the user has saved or chosen not to. */
  public void finish() {
    finished = true;
    jobs.write(this::release, () -> {});
  }
}
