package framewalk.session.growth;

import framewalk.model.Document;
import framewalk.session.editor.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A document after it has gained or lost art.
 *
 * @param drafts the new clips whose frames are only Framewalk's guess
 * @param warnings what was left out, or is in doubt
 */
public record Grown(Document document, Set<String> drafts, List<String> warnings) {
  static Grown to(Document document) {
    return new Grown(document, Set.of(), List.of());
  }

  /** How many frames each clip has gained, or has if it is new. It is negative for a loss. */
  public Map<String, Integer> gainsOver(Document before) {
    Map<String, Integer> gains = new LinkedHashMap<>();
    document.clips().forEach(clip -> gains.put(clip.name(), clip.frames().size()));
    before.clips().forEach(clip -> gains.merge(clip.name(), -clip.frames().size(), Integer::sum));
    gains.values().removeIf(gain -> gain == 0);
    return gains;
  }

  /** Plays the first clip that has gained frames. */
  public Snapshot after(Snapshot now) {
    Snapshot next = now.withDocument(document);
    next =
        next.withDrafts(
            Stream.concat(next.drafts().stream(), drafts.stream()).collect(Collectors.toSet()));
    List<String> gaining =
        gainsOver(now.document()).entrySet().stream()
            .filter(gain -> gain.getValue() > 0)
            .map(Map.Entry::getKey)
            .limit(1)
            .toList();
    if (!gaining.isEmpty()) {
      return next.selecting(gaining);
    }
    return next.selected().isEmpty() ? next.selectingAt(now.currentIndex()) : next;
  }
}
