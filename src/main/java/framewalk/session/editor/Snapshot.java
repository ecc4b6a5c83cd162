package framewalk.session.editor;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What undo brings back.
 *
 * @param selected the names of the clips being edited; the preview plays the last
 * @param sheet the index of the sheet being worked on
 * @param drafts the names of the clips whose frames are still only Framewalk's guess
 */
public record Snapshot(Document document, List<String> selected, int sheet, Set<String> drafts) {
  public Snapshot {
    Set<String> names = document.clips().stream().map(Clip::name).collect(Collectors.toSet());
    selected = selected.stream().filter(names::contains).distinct().toList();
    drafts = drafts.stream().filter(names::contains).collect(Collectors.toUnmodifiableSet());
    sheet = Math.max(0, Math.min(sheet, document.sheets().size() - 1));
  }

  public static Snapshot of(Document document) {
    return new Snapshot(document, List.of(), 0, Set.of()).selectingAt(0);
  }

  /** After an edit. A draft whose frames the user has changed is theirs from now on. */
  public Snapshot withDocument(Document edited) {
    Map<String, List<Frame>> before = new HashMap<>();
    document.clips().stream()
        .filter(this::isDraft)
        .forEach(clip -> before.put(clip.name(), clip.frames()));
    Set<String> stillDrafts =
        edited.clips().stream()
            .filter(clip -> clip.frames().equals(before.get(clip.name())))
            .map(Clip::name)
            .collect(Collectors.toSet());
    return new Snapshot(edited, selected, sheet, stillDrafts);
  }

  /** Also turns to the sheet of the clip that will play. */
  public Snapshot selecting(List<String> names) {
    Snapshot next = new Snapshot(document, names, sheet, drafts);
    return next.current()
        .flatMap(clip -> clip.frames().stream().findFirst())
        .map(frame -> next.onSheet(frame.sheet()))
        .orElse(next);
  }

  /** Selects the clip at this index or the nearest there is. */
  public Snapshot selectingAt(int index) {
    List<Clip> clips = document.clips();
    return clips.isEmpty()
        ? this
        : selecting(List.of(clips.get(Math.max(0, Math.min(index, clips.size() - 1))).name()));
  }

  public Snapshot onSheet(int index) {
    return new Snapshot(document, selected, index, drafts);
  }

  public Snapshot withDrafts(Set<String> names) {
    return new Snapshot(document, selected, sheet, names);
  }

  public boolean isDraft(Clip clip) {
    return drafts.contains(clip.name());
  }

  /** The clip that the preview plays. */
  public Optional<Clip> current() {
    return selected.isEmpty() ? Optional.empty() : document.clip(selected.get(selected.size() - 1));
  }

  /** The current clip's place in the document, or −1. */
  public int currentIndex() {
    return current().map(document.clips()::indexOf).orElse(-1);
  }

  /** In the document's order. */
  public List<Clip> selectedClips() {
    if (selected.size() == 1) {
      return current().map(List::of).orElse(List.of());
    }
    Set<String> names = selectedNames();
    return document.clips().stream().filter(clip -> names.contains(clip.name())).toList();
  }

  public Set<String> selectedNames() {
    return Set.copyOf(selected);
  }

  /** After a change from outside. A selected clip that has lost its name is found by its place. */
  Snapshot following(Document changed) {
    Snapshot next = withDocument(changed);
    return next.selected.isEmpty() ? next.selectingAt(currentIndex()) : next;
  }
}
