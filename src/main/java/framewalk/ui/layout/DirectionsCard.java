package framewalk.ui.layout;

import framewalk.session.CastCommands;
import framewalk.ui.kit.Controls;
import framewalk.ui.kit.DirectionBoard;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;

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
                        Words.of("edit.directions"),
                        state -> CastCommands.swapDirections(state.snapshot(), one, other)));
    bench.editor().addListener(this::refresh);
  }

  void open() {
    bench
        .cards()
        .show(
            Words.of("card.directions"),
            board.node(),
            Controls.button("done", Words.of("card.done"), bench.cards()::close));
    refresh();
  }

  private void refresh() {
    if (bench.cards().isShowing(board.node())) {
      board.show(CastCommands.directed(bench.state().snapshot()), bench.state().pictures());
    }
  }
}
