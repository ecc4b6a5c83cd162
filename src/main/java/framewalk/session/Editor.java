package framewalk.session;

import framewalk.edit.ClipListEdits;
import framewalk.edit.History;
import framewalk.model.Clip;
import framewalk.model.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The open document. Views read its state and send it edits; it tells them when the state has
 * changed. An edit that is refused throws {@link FramewalkException} and changes nothing. For use
 * on one thread.
 */
public final class Editor {
  private final Jobs jobs;
  private final List<Runnable> listeners = new ArrayList<>();
  private EditorState state = EditorState.CLOSED;
  private History<Snapshot> history = new History<>();
  private History.@Nullable Gesture gesture;
  private boolean readingImages;
  private boolean readAgain;

  public Editor(Jobs jobs) {
    this.jobs = jobs;
  }

  public EditorState state() {
    return state;
  }

  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  public void open(Opened opened) {
    history = new History<>();
    publish(EditorState.of(opened));
  }

  public void close() {
    history = new History<>();
    publish(EditorState.CLOSED);
  }

  /** Changes what is selected, which is no step to undo. */
  public void select(UnaryOperator<Snapshot> change) {
    Snapshot next = change.apply(state.snapshot());
    if (!next.equals(state.snapshot())) {
      publish(state.with(next));
    }
  }

  /** An edit that may also change the selection. */
  public void apply(String label, Function<EditorState, Snapshot> edit) {
    Snapshot before = state.snapshot();
    Snapshot after = edit.apply(state);
    if (!after.document().equals(before.document())) {
      history.record(label, before, after, gesture);
      publish(state.with(after));
    }
  }

  public void edit(String label, UnaryOperator<Document> edit) {
    apply(label, now -> now.snapshot().withDocument(edit.apply(now.document())));
  }

  /** Edits every selected clip. */
  public void editClips(String label, UnaryOperator<Clip> edit) {
    edit(label, document -> ClipListEdits.change(document, state.snapshot().selectedNames(), edit));
  }

  /** Edits the clip that the preview plays, whatever else is selected. */
  public void editCurrent(String label, UnaryOperator<Clip> edit) {
    state
        .current()
        .ifPresent(
            clip ->
                edit(label, document -> ClipListEdits.change(document, Set.of(clip.name()), edit)));
  }

  /** The edits from now until {@link #endGesture} are one step to undo. */
  public void beginGesture() {
    gesture = new History.Gesture();
  }

  public void endGesture() {
    gesture = null;
  }

  public Optional<String> undoLabel() {
    return history.undoLabel();
  }

  public Optional<String> redoLabel() {
    return history.redoLabel();
  }

  public void undo() {
    history.undo().ifPresent(snapshot -> publish(state.with(snapshot)));
  }

  public void redo() {
    history.redo().ifPresent(snapshot -> publish(state.with(snapshot)));
  }

  /**
   * Saves in the background. Edits made meanwhile stay unsaved; a failure leaves it all unsaved.
   */
  public void save(Path file, Runnable whenSaved) {
    EditorState saving = state;
    jobs.write(
        () -> Saving.save(saving.document(), saving.images().folder(), file),
        () -> {
          if (state.origin() == saving.origin()) {
            publish(state.savedAs(file.toAbsolutePath(), saving.document()));
          }
          whenSaved.run();
        });
  }

  /** Tries again to read the images that could not be read. */
  public void readImages() {
    readAgain = readingImages;
    if (readingImages) {
      return;
    }
    readingImages = true;
    EditorState reading = state;
    jobs.quietly(
        () -> reading.images().loadedFor(reading.document()),
        images -> {
          readingImages = false;
          publish(state.origin() == reading.origin() ? state.with(images) : state);
          if (readAgain) {
            readImages();
          }
        },
        () -> readingImages = false);
  }

  private void publish(EditorState next) {
    state = next;
    List.copyOf(listeners).forEach(Runnable::run);
    if (!state.images().covers(state.document())) {
      readImages();
    }
  }
}
