package framewalk.session.clipboard;

import static java.util.Objects.requireNonNull;

import framewalk.edit.ClipListEdits;
import framewalk.edit.FrameEdits;
import framewalk.edit.Mark;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.reimport.CopiedLinks;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.session.preview.FrameSelection;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies from one document to the clipboard, and pastes into it. A paste is one step to undo. */
public final class CopyPaste {
  /** What can be copied. */
  public enum Subject {
    CLIPS,
    FRAMES,
    MARK
  }

  private final Clipboard clipboard;
  private final Editor editor;
  private final FrameSelection frames;
  private @Nullable Excerpt copiedHere;

  /** The number of sheets at that copy, or −1 once one has been added or removed. */
  private int sheetCount;

  public CopyPaste(Clipboard clipboard, Editor editor, FrameSelection frames) {
    this.clipboard = clipboard;
    this.editor = editor;
    this.frames = frames;
    editor.observe(
        state -> {
          if (state.document().sheets().size() != sheetCount) {
            sheetCount = -1;
          }
        });
  }

  public void copyClips() {
    copy(Subject.CLIPS, editor.state().snapshot().selectedClips(), null);
  }

  public void copyFrames() {
    copy(Subject.FRAMES, List.of(currentClipWith(frames.targets())), null);
  }

  /** Copies the box or point as this frame of the current clip has it. */
  public void copyMark(Mark mark, int frame) {
    copy(Subject.MARK, List.of(currentClipWith(List.of(frame))), mark);
  }

  private Clip currentClipWith(List<Integer> indexes) {
    Clip clip = editor.state().current().orElseThrow();
    return clip.withFrames(FrameEdits.at(clip, indexes)).withSource(null);
  }

  private void copy(Subject subject, List<Clip> clips, @Nullable Mark mark) {
    EditorState state = editor.state();
    Document part = Document.of(state.document().sheets(), clips);
    copiedHere = new Excerpt(subject, part, state.images().folder(), mark);
    sheetCount = part.sheets().size();
    clipboard.put(copiedHere);
  }

  /** Whether the clipboard holds such a thing, and there is a place for it here. */
  public boolean canPaste(Subject subject) {
    return clipboard.content().filter(copy -> copy.subject() == subject).isPresent()
        && (subject != Subject.MARK || !frames.targets().isEmpty());
  }

  /**
   * Adds the clips after the others, and selects them.
   *
   * @return those that had to lose the link to their source
   */
  public List<Clip> pasteClips(String label) {
    Document target = editor.state().document();
    Document pasted = onOurSheets();
    List<Clip> clips = pasted.clips().stream().map(clip -> CopiedLinks.in(target, clip)).toList();
    Document joined = ClipListEdits.add(target.withSheets(pasted.sheets()), clips);
    List<Clip> added = joined.clips().subList(target.clips().size(), joined.clips().size());
    // The source may have changed since the copy was made.
    editor.apply(
        label,
        state ->
            state
                .snapshot()
                .withDocument(state.materials().merge(joined).document())
                .selecting(added.stream().map(Clip::name).toList()));
    return IntStream.range(0, added.size())
        .filter(i -> pasted.clips().get(i).source() != null && added.get(i).source() == null)
        .mapToObj(added::get)
        .toList();
  }

  /** Puts the frames after the picked ones, and picks them. With no clip, they become one. */
  public void pasteFrames(String label) {
    Clip into = editor.state().current().orElse(null);
    if (into == null) {
      pasteClips(label);
      return;
    }
    Document pasted = onOurSheets();
    Clip from = pasted.clips().get(0);
    // Its own clip's hotspot may have been moved since, and the frames left there with it.
    Point now =
        editor
            .state()
            .document()
            .clip(from.name())
            .filter(own -> isFromHere())
            .orElse(from)
            .hotspot();
    double dx = now.x() - from.hotspot().x();
    double dy = now.y() - from.hotspot().y();
    List<Frame> standing = new ArrayList<>();
    for (Frame frame : from.frames()) {
      Point hotspot = frame.hotspot() == null ? now : from.hotspotOf(frame).plus(dx, dy);
      standing.add(frame.withHotspot(hotspot.equals(into.hotspot()) ? null : hotspot));
    }
    int gap = frames.gapAfter();
    editor.edit(
        label,
        document ->
            ClipListEdits.change(
                document.withSheets(pasted.sheets()),
                Set.of(into.name()),
                clip -> FrameEdits.insert(clip, gap, standing)));
    frames.pickRun(gap, standing.size());
  }

  /**
   * Puts the box or point on the picked frames, or the one that shows, and returns it. If one of
   * those has a mark of that name already, it gets a new name.
   */
  public Mark pasteMark(String label) {
    Excerpt copy = clipboard.content().orElseThrow();
    Mark mark = requireNonNull(copy.mark());
    Clip into = editor.state().current().orElseThrow();
    boolean taken =
        FrameEdits.at(into, frames.targets()).stream()
            .anyMatch(frame -> Mark.on(into, frame).contains(mark));
    Mark pasted = taken ? Mark.unused(mark.kind(), mark.name(), into) : mark;
    Clip from = copy.part().clips().get(0);
    frames.edit(label, (clip, targets) -> mark.copiedAs(pasted, from, 0, clip, targets));
    return pasted;
  }

  /** A copy made here stays on its sheets, though their skin, grid or layers have changed since. */
  private Document onOurSheets() {
    Excerpt copy = clipboard.content().orElseThrow();
    Document target = editor.state().document();
    return isFromHere() && sheetCount >= 0
        ? copy.part().withSheets(target.sheets())
        : copy.onSheetsOf(target, editor.state().images().folder());
  }

  @SuppressWarnings("ReferenceEquality") // Another tab may make an equal copy.
  private boolean isFromHere() {
    return clipboard.content().orElseThrow() == copiedHere;
  }
}
