package framewalk.edit;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Facing;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Putting right which clip faces which way. */
public final class DirectionEdits {
  private DirectionEdits() {}

  /**
   * In every action that has both directions, the two clips exchange all but their name, facing,
   * velocity and place in the list.
   */
  public static Document swap(Document document, Predicate<Clip> among, Facing one, Facing other) {
    Map<String, Clip> byName =
        document.clips().stream().filter(among).collect(Collectors.toMap(Clip::name, clip -> clip));
    return document.withEachClip(
        clip -> {
          ClipName name = ClipName.of(clip.name());
          return name.facing()
              .filter(facing -> among.test(clip) && (facing == one || facing == other))
              .map(facing -> byName.get(name.facing(facing == one ? other : one)))
              .map(
                  partner ->
                      partner
                          .withName(clip.name())
                          .withFacing(clip.facing())
                          .withVelocity(clip.velocity()))
              .orElse(clip);
        });
  }
}
