package framewalk.session.preview;

import framewalk.edit.FrameEdits;
import framewalk.edit.IndexRanges;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The frames of the current clip that are picked on the timeline, and what can be done to them. */
public final class FrameSelection {
  private final Editor editor;
  private final Transport transport;
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Integer> picked = List.of();
  private int anchor;

  private EditorState seen;

  public FrameSelection(Editor editor, Transport transport) {
    this.editor = editor;
    this.transport = transport;
    seen = editor.state();
    editor.addListener(this::follow);
  }

  private void follow() {
    EditorState state = editor.state();
    boolean sameClip = state.snapshot().selected().equals(seen.snapshot().selected());
    seen = state;
    pick(sameClip ? picked : List.of());
  }

  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** In rising order. */
  public List<Integer> picked() {
    return picked;
  }

  /** The frames that an edit is for: those picked, or else the one that shows. */
  public List<Integer> targets() {
    // The transport hears of an edit first, so its listeners may ask before we have let go of any.
    int count = count();
    List<Integer> wanted = picked.isEmpty() ? List.of(transport.frame()) : picked;
    return wanted.stream().filter(index -> index >= 0 && index < count).toList();
  }

  public void pick(List<Integer> indexes) {
    int count = count();
    List<Integer> next =
        indexes.stream().filter(index -> index >= 0 && index < count).distinct().sorted().toList();
    if (!next.equals(picked)) {
      picked = next;
      listeners.forEach(Runnable::run);
    }
  }

  public void clear() {
    pick(List.of());
  }

  public void pickAll() {
    anchor = 0;
    pick(editor.state().current().map(FrameEdits::allOf).orElse(List.of()));
  }

  /** Picks one frame, and pauses on it. */
  public void pickOnly(int index) {
    anchor = index;
    transport.showFrame(index);
    pick(List.of(index));
  }

  public void toggle(int index) {
    anchor = index;
    transport.showFrame(index);
    pick(
        picked.contains(index)
            ? picked.stream().filter(each -> each != index).toList()
            : Stream.concat(picked.stream(), Stream.of(index)).toList());
  }

  public void extendTo(int index) {
    anchor = picked.isEmpty() ? transport.frame() : anchor;
    int last = Math.max(0, Math.min(count() - 1, index));
    transport.showFrame(last);
    pick(IndexRanges.between(anchor, last));
  }

  /** Pauses, so that the user sees what they have changed, and edits the current clip's targets. */
  public void edit(String label, BiFunction<Clip, List<Integer>, Clip> edit) {
    List<Integer> targets = targets();
    if (!targets.isEmpty()) {
      transport.showFrame(targets.contains(transport.frame()) ? transport.frame() : targets.get(0));
      editor.editCurrent(label, clip -> edit.apply(clip, targets));
    }
  }

  /** Puts frames into the gap before this index, and picks them. */
  public void insert(String label, int gap, List<Frame> frames) {
    editor.editCurrent(label, clip -> FrameEdits.insert(clip, gap, frames));
    pickRun(gap, frames.size());
  }

  /** The gap after the targets. */
  public int gapAfter() {
    List<Integer> targets = targets();
    return targets.isEmpty() ? 0 : targets.get(targets.size() - 1) + 1;
  }

  public void duplicate(String label) {
    editor
        .state()
        .current()
        .ifPresent(clip -> insert(label, gapAfter(), FrameEdits.at(clip, targets())));
  }

  public void delete(String label) {
    List<Integer> targets = targets();
    if (!targets.isEmpty()) {
      edit(label, FrameEdits::delete);
      pickRun(Math.min(targets.get(0), count() - 1), Math.min(1, count()));
    }
  }

  public void move(String label, int gap) {
    List<Integer> moving = targets();
    int within = Math.max(0, Math.min(count(), gap));
    editor.editCurrent(label, clip -> FrameEdits.move(clip, moving, within));
    pickRun(FrameEdits.placeAfterMove(moving, within), moving.size());
  }

  /** Reverses the picked frames, or the whole clip if fewer than two are. */
  public void reverse(String label) {
    editor.editCurrent(
        label,
        clip -> FrameEdits.reverse(clip, picked.size() > 1 ? picked : FrameEdits.allOf(clip)));
  }

  /** Picks these frames, and pauses on the first. */
  public void pickRun(int first, int length) {
    anchor = first;
    transport.showFrame(first);
    pick(IntStream.range(first, first + length).boxed().toList());
  }

  private int count() {
    return editor.state().current().map(clip -> clip.frames().size()).orElse(0);
  }
}
