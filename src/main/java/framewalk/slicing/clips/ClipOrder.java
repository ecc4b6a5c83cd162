package framewalk.slicing.clips;

import framewalk.edit.ClipName;
import framewalk.model.Clip;
import framewalk.model.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The order of a new character's clips. */
public final class ClipOrder {
  private static final List<Set<String>> BEST_FIRST =
      List.of(
          Set.of("idle", "idling", "stand", "standing"),
          Set.of("walk", "walking"),
          Set.of("run", "running", "move", "fly", "flying", "flight"));

  private ClipOrder() {}

  /**
   * With the plainest idle first, or else a walk or a run, so that a card or a scene starts with
   * that. One that moves goes before a single pose. Its other directions come with it, and the rest
   * keep their order.
   */
  public static Document idleFirst(Document document) {
    // A layout's walks stay in front of its standing poses, which do not move.
    if (document.clips().stream()
        .limit(1)
        .anyMatch(clip -> clip.facing() != null && clip.name().startsWith("walk_"))) {
      return document;
    }
    List<Clip> moving = document.clips().stream().filter(clip -> clip.frames().size() > 1).toList();
    return bestActionOf(moving)
        .or(() -> bestActionOf(document.clips()))
        .map(
            action ->
                document.withClips(
                    document.clips().stream()
                        .sorted(Comparator.comparing(clip -> !actionOf(clip).equals(action)))
                        .toList()))
        .orElse(document);
  }

  private static Optional<String> bestActionOf(List<Clip> clips) {
    return BEST_FIRST.stream()
        .flatMap(
            words ->
                clips.stream()
                    .map(ClipOrder::actionOf)
                    .filter(name -> ClipName.words(name).stream().anyMatch(words::contains))
                    .min(Comparator.comparingInt(name -> ClipName.words(name).size()))
                    .stream())
        .findFirst();
  }

  private static String actionOf(Clip clip) {
    ClipName name = ClipName.of(clip.name());
    return name.before() + name.after();
  }
}
