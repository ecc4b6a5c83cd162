package framewalk.session.wall;

import java.util.List;
import java.util.Optional;

/**
 * The cards under one heading.
 *
 * @param folder as a path from the pack's own folder; empty for the group of stills
 * @param folded whether only the heading shows
 */
public record CardGroup(Optional<String> folder, List<Card> cards, boolean folded) {
  public boolean isFolder() {
    return folder.isPresent();
  }

  public List<Card> shown() {
    return folded ? List.of() : cards;
  }
}
