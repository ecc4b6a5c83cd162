package framewalk.ui.layout;

import framewalk.edit.DirectionEdits;
import framewalk.model.Clip;
import framewalk.session.commands.CharacterCommands;
import framewalk.session.editor.Editor;
import framewalk.ui.canvas.Display;
import framewalk.ui.control.Cards;
import framewalk.ui.control.Controls;
import framewalk.ui.theme.Messages;
import java.util.List;

/** Puts right which clip faces which way, in all of the sheet's actions at once. */
final class DirectionsCard {
  private final Editor editor;
  private final Cards cards;
  private final DirectionBoard board;

  DirectionsCard(Editor editor, Display display, Cards cards) {
    this.editor = editor;
    this.cards = cards;
    board =
        new DirectionBoard(
            display,
            change ->
                editor.apply(
                    Messages.of("edit.directions"),
                    state -> CharacterCommands.redirect(state.snapshot(), change)));
    editor.addListener(this::refresh);
  }

  void open() {
    cards.show(
        Messages.of("card.directions"),
        board.node(),
        Controls.button("done", Messages.of("card.done"), cards::close));
    refresh();
    board.focus();
  }

  private void refresh() {
    if (cards.isShowing(board.node())) {
      List<Clip> clips = CharacterCommands.directed(editor.state().snapshot());
      board.show(
          clips,
          editor.state().pictures(),
          DirectionEdits.drawnIn(DirectionEdits.fullestAction(clips)));
    }
  }
}
