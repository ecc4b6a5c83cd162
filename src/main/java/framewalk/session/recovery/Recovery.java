package framewalk.session.recovery;

import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.storage.RecoverySlot;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of one tab's unsaved work, for a later start to offer after a crash. */
public final class Recovery {
  /** A third of the 15 seconds that are promised, to leave time for a slow disk. */
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

  /** Unsaved work at one moment. Equal work is not written again. */
  public interface Work {
    /** Called in the background. */
    String text();
  }

  private final Supplier<Optional<Work>> unsaved;
  private final Jobs jobs;
  private final Path folder;
  private final LongSupplier nanoClock;

  private @Nullable Work copied;
  private long copiedAt;
  private boolean finished;

  /** Touched only by work that takes its turn with the writes. */
  private @Nullable RecoverySlot slot;

  public Recovery(
      Supplier<Optional<Work>> unsaved, Jobs jobs, UserFolder home, LongSupplier nanoClock) {
    this.unsaved = unsaved;
    this.jobs = jobs;
    this.nanoClock = nanoClock;
    folder = home.recovery();
  }

  public static Recovery of(Editor editor, Jobs jobs, UserFolder home, LongSupplier nanoClock) {
    Recovery recovery =
        new Recovery(
            () -> Optional.of(editor.state()).filter(EditorState::isDirty).map(RecoveryCopy::of),
            jobs,
            home,
            nanoClock);
    editor.addListener(recovery::dropIfSaved);
    return recovery;
  }

  /** To be called whenever the work changes. */
  public void dropIfSaved() {
    if (copied != null && unsaved.get().isEmpty()) {
      copied = null;
      jobs.write(this::release, () -> {});
    }
  }

  /** Copies the work if that is due: at once for a first edit. To be called often. */
  public void check() {
    long now = nanoClock.getAsLong();
    boolean due = !finished && (copied == null || now - copiedAt >= INTERVAL_NANOS);
    Work work = due ? unsaved.get().orElse(null) : null;
    if (work != null && !work.equals(copied)) {
      copied = work;
      copiedAt = now;
      jobs.write(() -> write(work), () -> {});
    }
  }

  private void write(Work copy) {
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

  /** The restored work's copy becomes this tab's own, so it is never without one. */
  public void adopt(AbandonedWork work) {
    copied = unsaved.get().orElse(null);
    jobs.write(() -> slot = work.slot, () -> {});
  }

  /** For when the user has saved or chosen not to. */
  public void finish() {
    finished = true;
    jobs.write(this::release, () -> {});
  }
}
