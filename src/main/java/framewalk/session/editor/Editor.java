package framewalk.session.editor;

import framewalk.edit.ClipListEdits;
import framewalk.edit.History;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.session.assets.LoadedAssets;
import framewalk.session.disk.OnDisk;
import framewalk.session.open.LoadedDocument;
import framewalk.task.Jobs;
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
  private static final String RELOAD = "Reload";

  private final Jobs jobs;
  private final FileSync sync;
  private final FilePolling polling;
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<Runnable> fileListeners = new ArrayList<>();
  private EditorState state = EditorState.CLOSED;
  private History<Snapshot> history = new History<>();
  private History.@Nullable Gesture gesture;

  /**
   * The document as the user last left it. The state shows it merged with its sources, so following
   * a source is no step to undo, and a frame that the source drops and restores keeps its boxes.
   */
  private Document authored = state.document();

  private boolean reading;

  public Editor(Jobs jobs) {
    this.jobs = jobs;
    sync = new FileSync(this, jobs);
    polling = new FilePolling(this, jobs, this::readMaterials);
  }

  public EditorState state() {
    return state;
  }

  public FileSync sync() {
    return sync;
  }

  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  public void removeListener(Runnable listener) {
    listeners.remove(listener);
  }

  /** Told after a save, and after a change of any of the document's files has been followed. */
  public void addFileListener(Runnable listener) {
    fileListeners.add(listener);
  }

  public void open(LoadedDocument opened) {
    start(EditorState.of(opened));
  }

  public void close() {
    start(EditorState.CLOSED);
  }

  public void start(EditorState first) {
    history = new History<>();
    show(first);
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
      authored = after.document();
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
    history.undo().ifPresent(snapshot -> show(state.with(snapshot)));
  }

  public void redo() {
    history.redo().ifPresent(snapshot -> show(state.with(snapshot)));
  }

  /** Looks for changes in the document's files, and follows them. To be called often. */
  public void checkFiles() {
    sync.look();
    polling.look();
  }

  /** Makes the next check take every file, as when the user comes back from another program. */
  public void expectChangedFiles() {
    polling.hasten();
  }

  /**
   * Whether the user has changed anything since the last save. What a source changed is not
   * counted.
   */
  boolean hasUnsavedEdits() {
    return !authored.equals(state.saved()) && !state.document().equals(state.saved());
  }

  /** What was saved is what the user last left, unless they have edited it since. */
  void saved(Document document) {
    if (state.document().equals(document)) {
      authored = document;
    }
    filesChanged();
  }

  void reload(Document document, OnDisk disk) {
    Snapshot after = state.snapshot().following(document);
    if (!document.equals(state.document())) {
      history.record(RELOAD, state.snapshot(), after, null);
    }
    show(state.with(after).with(disk));
  }

  private void show(EditorState next) {
    authored = next.document();
    publish(next.merging(authored));
  }

  private void readMaterials() {
    if (reading) {
      return;
    }
    reading = true;
    EditorState asked = state;
    Document document = authored;
    LoadedAssets known = asked.materials();
    jobs.quietly(
        () -> {
          boolean changed = !known.isCurrent();
          return new Reading(
              changed || !known.covers(asked.document()) ? known.refreshedFor(document) : known,
              changed);
        },
        read -> {
          reading = false;
          if (state.origin() == asked.origin() && read.materials() != known) {
            publish(state.with(read.materials()).merging(authored));
            if (read.changed() && read.materials().outdated().isEmpty()) {
              filesChanged();
            }
          } else if (!state.materials().covers(state.document())) {
            readMaterials();
          }
        },
        () -> reading = false);
  }

  private record Reading(LoadedAssets materials, boolean changed) {}

  void filesChanged() {
    fileListeners.forEach(Runnable::run);
  }

  void publish(EditorState next) {
    state = next;
    List.copyOf(listeners).forEach(Runnable::run);
    if (!state.materials().covers(state.document())) {
      readMaterials();
    }
  }
}
