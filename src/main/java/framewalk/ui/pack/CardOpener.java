package framewalk.ui.pack;

import framewalk.session.wall.Card;

/** Opens a card in a tab. */
@FunctionalInterface
public interface CardOpener {
  /** {@code frame} is the one to stop on; a negative one lets the clip play. */
  void open(Card card, String clip, int frame);
}
