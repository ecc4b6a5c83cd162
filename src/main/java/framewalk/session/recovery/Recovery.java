package framewalk.session.recovery;

import framewalk.files.TextFiles;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.storage.RecoverySlot;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work, and gives back the copies that a crash left. */
public final class Recovery {
  /** A third of the 15 seconds that are promised, to leave time for a slow disk. */
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

  /** Work that was left behind. No other editor offers it while this one does. */
  public static final class Abandoned {
    private final RecoverySlot slot;
    private final RecoveryCopy copy;

    private Abandoned(RecoverySlot slot, RecoveryCopy copy) {
      this.slot = slot;
      this.copy = copy;
    }

    public String name() {
      return copy.name();
    }
  }

  private final Editor editor;
  private final Jobs jobs;
  private final Path folder;
  private final LongSupplier nanoClock;
  private final List<Abandoned> offered = new ArrayList<>();
  private @Nullable Document copied;
  private long copiedAt;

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
    if (due && !state.document().equals(copied) && state.isDirty()) {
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

  private static void drop(RecoverySlot slot) {
    try (slot) {
      slot.clear();
    }
  }

  /** Looks for work that was left behind, and then calls back. */
  public void findAbandoned(Runnable whenFound) {
    jobs.inTurn(
        () ->
            RecoverySlot.claimAbandoned(folder).stream()
                .flatMap(each -> read(each).stream())
                .toList(),
        found -> {
          offered.addAll(found);
          whenFound.run();
        },
        () -> {});
  }

  /** One that cannot be read, as from a later version, is left where it is. */
  private static Optional<Abandoned> read(RecoverySlot slot) {
    try {
      return Optional.of(new Abandoned(slot, RecoveryCopy.parse(TextFiles.read(slot.file()))));
    } catch (FramewalkException e) {
      slot.close();
      return Optional.empty();
    }
  }

  /** The newest that has been neither restored nor discarded. */
  public Optional<Abandoned> abandoned() {
    return offered.stream().findFirst();
  }

  /** Reads its images. Slow, and for any thread. */
  public static EditorState open(Abandoned work) {
    return work.copy.open();
  }

  /**
   * Shows what {@link #open} gave. Its copy becomes this editor's own, so it is never without one.
   */
  public void restore(Abandoned work, EditorState opened) {
    offered.remove(work);
    editor.start(opened);
    copied = opened.document();
    jobs.write(
        () -> {
          release();
          slot = work.slot;
        },
        () -> {});
  }

  public void discard(Abandoned work) {
    offered.remove(work);
    jobs.write(() -> drop(work.slot), () -> {});
  }

  /** For a quit in which the user has saved or chosen not to. What is still on offer stays so. */
  public void finish() {
    List<Abandoned> left = List.copyOf(offered);
    jobs.write(
        () -> {
          release();
          left.forEach(work -> work.slot.close());
        },
        () -> {});
  }
}
