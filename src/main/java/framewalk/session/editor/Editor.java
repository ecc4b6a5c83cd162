package framewalk.session.editor;

import framewalk.analysis.Pictures;
import framewalk.edit.ClipListEdits;
import framewalk.edit.History;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.session.assets.LoadedAssets;
import framewalk.session.disk.OnDisk;
import framewalk.task.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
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

  private final List<Runnable> listeners = new ArrayList<>();
  private final List<Runnable> fileListeners = new ArrayList<>();
  private final List<Consumer<List<String>>> warningListeners = new ArrayList<>();
  private EditorState state;
  private final History<Snapshot> history = new History<>();
  private History.@Nullable Gesture gesture;

  /**
   * The document as the user last left it. The state shows it merged with its sources, so changes
   * from a source are not added to the undo history, and a frame that the source drops and restores
   * keeps its boxes.
   */
  private Document authored;

  private boolean reading;
  private volatile @Nullable EditorState unfinished;

  public Editor(EditorState first, Jobs jobs) {
    this.jobs = jobs;
    authored = first.document();
    state = first.merging(authored);
    readNewFiles();
  }

  /** Gives a {@linkplain EditorState#blank blank} editor its document, which is no step to undo. */
  public void begin(EditorState first) {
    show(first);
  }

  public EditorState state() {
    return state;
  }

  public boolean hasClip() {
    return !state.snapshot().selected().isEmpty();
  }

  /** Shows the state now, and again whenever it changes. */
  public void observe(Consumer<EditorState> view) {
    addListener(() -> view.accept(state));
    view.accept(state);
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

  /** Changes what is selected, which is no step to undo. */
  public void select(UnaryOperator<Snapshot> change) {
    Snapshot next = change.apply(state.snapshot());
    if (!next.equals(state.snapshot())) {
      publish(state.with(next));
    }
  }

  /** Shows another skin, which is no step to undo. */
  public void wear(String skin) {
    publish(state.with(state.materials(), skin));
  }

  /** An edit that may also change the selection. */
  public void apply(String label, Function<EditorState, Snapshot> edit) {
    apply(label, edit, gesture);
  }

  private boolean apply(
      String label, Function<EditorState, Snapshot> edit, History.@Nullable Gesture step) {
    Snapshot before = state.snapshot();
    Snapshot after = edit.apply(state);
    if (after.document().equals(before.document())) {
      return false;
    }
    history.record(label, before, after, step);
    authored = after.document();
    publish(state.with(after));
    return true;
  }

  /** What the slow part of an edit made of it, and what the user should be told of that. */
  public record Finished(Snapshot snapshot, List<String> warnings) {}

  /**
   * An edit that shows at once, and a slow part that joins it in the same step to undo. That part
   * is dropped if the document changes meanwhile.
   */
  public void applyAndFinish(
      String label, Function<EditorState, Snapshot> edit, Function<EditorState, Finished> slow) {
    History.Gesture step = gesture == null ? new History.Gesture() : gesture;
    if (!apply(label, edit, step)) {
      return;
    }
    EditorState asked = state;
    unfinished = asked;
    jobs.quietly(
        // A drag makes many edits, and only its last is worth the work.
        () -> Optional.of(asked).filter(same -> same.equals(unfinished)).map(slow),
        result -> {
          if (asked.equals(unfinished)) {
            unfinished = null;
          }
          result
              .filter(done -> state.document().equals(asked.document()))
              .ifPresent(done -> finish(label, done, step));
        },
        () -> {});
  }

  private void finish(String label, Finished done, History.Gesture step) {
    Snapshot after =
        state.snapshot().following(done.snapshot().document()).withDrafts(done.snapshot().drafts());
    if (apply(label, now -> after, step) && !done.warnings().isEmpty()) {
      warningListeners.forEach(listener -> listener.accept(done.warnings()));
    }
  }

  /** Told the warnings of a {@link Finished} edit. */
  public void addWarningListener(Consumer<List<String>> listener) {
    warningListeners.add(listener);
  }

  public void edit(String label, UnaryOperator<Document> edit) {
    apply(label, now -> now.snapshot().withDocument(edit.apply(now.document())));
  }

  /** Edits every selected clip. */
  public void editClips(String label, UnaryOperator<Clip> edit) {
    edit(label, document -> ClipListEdits.change(document, state.snapshot().selectedNames(), edit));
  }

  /**
   * Edits the selected clips in the background. A clip that is edited meanwhile is left alone.
   *
   * @param edit gives what each clip becomes
   */
  public void editClipsSlowly(
      String job, String label, BiFunction<List<Clip>, Pictures, Map<Clip, Clip>> edit) {
    EditorState asked = state;
    jobs.start(
        job,
        progress -> edit.apply(asked.snapshot().selectedClips(), asked.pictures()),
        edited ->
            edit(
                label, document -> document.withEachClip(clip -> edited.getOrDefault(clip, clip))));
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

  /** Reads the images and sources that are new or have changed, and follows them. */
  void reloadAssets() {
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
          if (read.materials() != known) {
            publish(state.with(read.materials()).merging(authored));
            if (read.changed() && read.materials().outdated().isEmpty()) {
              filesChanged();
            }
          } else {
            readNewFiles();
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
    readNewFiles();
  }

  private void readNewFiles() {
    if (!state.materials().covers(state.document())) {
      reloadAssets();
    }
  }
}
