package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Facing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Corrects which clip faces which way. */
public final class DirectionEdits {
  /** The directions of a full set of four, in the order that most sheets have them. */
  public static final List<Facing> FOUR =
      List.of(Facing.DOWN, Facing.LEFT, Facing.RIGHT, Facing.UP);

  private DirectionEdits() {}

  /**
   * In every action that has both directions, the two clips exchange all but their name, facing,
   * velocity and place in the list.
   */
  public static Document swap(Document document, Predicate<Clip> among, Facing one, Facing other) {
    List<Clip> clips = document.clips().stream().filter(among).toList();
    Map<String, Clip> others = byAction(clips, other);
    Map<String, Clip> partners = new HashMap<>();
    byAction(clips, one)
        .forEach(
            (action, clip) -> {
              Clip partner = others.get(action);
              if (partner != null) {
                partners.put(clip.name(), partner);
                partners.put(partner.name(), clip);
              }
            });
    return document.withEachClip(
        clip ->
            partners
                .getOrDefault(clip.name(), clip)
                .withName(clip.name())
                .withFacing(clip.facing())
                .withVelocity(clip.velocity()));
  }

  /** Not by name, since {@code walk_left} may go with {@code walk_down} or {@code WalkFront}. */
  private static Map<String, Clip> byAction(List<Clip> clips, Facing facing) {
    Map<String, Clip> found = new HashMap<>();
    for (Clip clip : clips) {
      ClipName name = ClipName.of(clip.name());
      if (name.facing().equals(Optional.of(facing))) {
        found.putIfAbsent(name.action(), clip);
      }
    }
    return found;
  }
}
