package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits to which clips a document has, and their order. */
public final class ClipListEdits {
  private ClipListEdits() {}

  /** Appends the clips, numbering any whose name is taken. */
  public static Document add(Document document, List<Clip> clips) {
    UniqueNames names = new UniqueNames(document.clips());
    List<Clip> all = new ArrayList<>(document.clips());
    clips.forEach(clip -> all.add(names.claim(clip)));
    return document.withClips(all);
  }

  /**
   * Appends the sheets and the clips of another document, whose paths start from the same folder.
   */
  public static Document addAllOf(Document document, Document other) {
    int offset = document.sheets().size();
    return add(
        document.withSheets(
            Stream.concat(document.sheets().stream(), other.sheets().stream()).toList()),
        other.clips().stream()
            .map(clip -> clip.withEachFrame(frame -> frame.withSheet(frame.sheet() + offset)))
            .toList());
  }

  /** Puts a copy after each named clip. */
  public static Document duplicate(Document document, Set<String> chosen) {
    UniqueNames names = new UniqueNames(document.clips());
    List<Clip> all = new ArrayList<>();
    for (Clip clip : document.clips()) {
      all.add(clip);
      if (chosen.contains(clip.name())) {
        all.add(names.claim(clip));
      }
    }
    return document.withClips(all);
  }

  public static Document delete(Document document, Set<String> chosen) {
    return document.withClips(
        document.clips().stream().filter(clip -> !chosen.contains(clip.name())).toList());
  }

  public static Document change(Document document, Set<String> chosen, UnaryOperator<Clip> change) {
    return document.withEachClip(clip -> chosen.contains(clip.name()) ? change.apply(clip) : clip);
  }

  /** Puts a clip in the place of the one with its name. */
  public static Document replace(Document document, Clip changed) {
    return change(document, Set.of(changed.name()), old -> changed);
  }

  public static Document rename(Document document, String from, String to) {
    return ExportEdits.followingClips(
        change(document, Set.of(from), clip -> clip.withName(to.strip())),
        Map.of(from, to.strip()));
  }

  /** Gathers the named clips, in their order, at the gap before the clip now at this index. */
  public static Document move(Document document, Set<String> chosen, int gap) {
    List<Clip> clips = document.clips();
    int split = Math.max(0, Math.min(clips.size(), gap));
    Predicate<Clip> moves = clip -> chosen.contains(clip.name());
    List<Clip> all = new ArrayList<>();
    clips.subList(0, split).stream().filter(moves.negate()).forEach(all::add);
    clips.stream().filter(moves).forEach(all::add);
    clips.subList(split, clips.size()).stream().filter(moves.negate()).forEach(all::add);
    return document.withClips(all);
  }
}
