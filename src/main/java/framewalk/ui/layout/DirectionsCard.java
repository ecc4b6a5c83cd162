package framewalk.ui.layout;

import framewalk.session.commands.CharacterCommands;
import framewalk.ui.control.Controls;
import framewalk.ui.kit.Workbench;
import framewalk.ui.theme.Messages;

/** Puts right which clip faces which way, in all of the sheet's actions at once. */
final class DirectionsCard {
  private final Workbench bench;
  private final DirectionBoard board;

  DirectionsCard(Workbench bench) {
    this.bench = bench;
    board =
        new DirectionBoard(
            bench,
            (one, other) ->
                bench
                    .editor()
                    .apply(
                        Messages.of("edit.directions"),
                        state -> CharacterCommands.swapDirections(state.snapshot(), one, other)));
    bench.editor().addListener(this::refresh);
  }

  void open() {
    bench
        .cards()
        .show(
            Messages.of("card.directions"),
            board.node(),
            Controls.button("done", Messages.of("card.done"), bench.cards()::close));
    refresh();
  }

  private void refresh() {
    if (bench.cards().isShowing(board.node())) {
      board.show(CharacterCommands.directed(bench.state().snapshot()), bench.state().pictures());
    }
  }
}
