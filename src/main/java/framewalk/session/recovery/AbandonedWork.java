package framewalk.session.recovery;

import framewalk.files.TextFiles;
import framewalk.model.FramewalkException;
import framewalk.session.editor.EditorState;
import framewalk.storage.RecoverySlot;
import framewalk.storage.UserFolder;
import java.util.List;
import java.util.Optional;

/** Unsaved work that a crash left behind. No other running editor offers it while this one does. */
public final class AbandonedWork {
  final RecoverySlot slot;
  private final RecoveryCopy copy;

  private AbandonedWork(RecoverySlot slot, RecoveryCopy copy) {
    this.slot = slot;
    this.copy = copy;
  }

  /** Newest first. Slow. */
  public static List<AbandonedWork> claimAll(UserFolder home) {
    return RecoverySlot.claimAbandoned(home.recovery()).stream()
        .flatMap(slot -> read(slot).stream())
        .toList();
  }

  /** One that cannot be read, as from a later version, is left where it is. */
  private static Optional<AbandonedWork> read(RecoverySlot slot) {
    try {
      return Optional.of(new AbandonedWork(slot, RecoveryCopy.parse(TextFiles.read(slot.file()))));
    } catch (FramewalkException e) {
      slot.close();
      return Optional.empty();
    }
  }

  public String name() {
    return copy.name();
  }

  /** Reads its images. Slow. */
  public EditorState open() {
    return copy.open();
  }

  public void discard() {
    Recovery.drop(slot);
  }

  /** Leaves it for the next start to offer. */
  public void leave() {
    slot.close();
  }
}
