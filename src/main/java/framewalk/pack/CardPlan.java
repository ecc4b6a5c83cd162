package framewalk.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one card is made of.
 *
 * @param name its subject, which is empty if it is the folder's own character
 * @param used the artworks that give its clips, each with its clip's name; empty to keep their own
 * @param spare those that belong to it and add no clip
 */
public record CardPlan(
    ArtName name, Map<Artwork, String> used, List<Artwork> spare, boolean animated) {
  /** The cards of one family, in a folder with this name. Every artwork is in one of them. */
  public static List<CardPlan> allOf(List<SeenArt> family, ArtName folder) {
    return Grouping.of(family, folder).stream()
        .flatMap(group -> new CardPlanner(group, folder).cards().stream())
        .toList();
  }

  /**
   * The card of a family that no pixels could change: one subject that walks or idles, with each
   * action once and all in one format. This spares finding each strip's grid twice.
   */
  public static Optional<CardPlan> byNames(List<Artwork> family) {
    ArtName name = family.get(0).name();
    boolean plain =
        family.size() > 1
            && family.stream().allMatch(art -> art.isActionBeside(family.get(0)))
            && family.stream().anyMatch(art -> art.name().has(WordKind.GAIT))
            && family.stream().map(art -> art.name().actionKey()).distinct().count()
                == family.size();
    if (!plain) {
      return Optional.empty();
    }
    Map<Artwork, String> clips = new LinkedHashMap<>();
    family.forEach(art -> clips.put(art, art.name().clipName(name.subject())));
    return Optional.of(new CardPlan(name, clips, List.of(), true));
  }
}
