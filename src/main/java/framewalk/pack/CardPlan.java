package framewalk.pack;

import java.util.List;
import java.util.Map;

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
}
