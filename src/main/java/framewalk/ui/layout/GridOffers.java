package framewalk.ui.layout;

import framewalk.model.Grid;
import framewalk.model.Sheet;
import framewalk.session.EditorState;
import framewalk.session.GridOffer;
import framewalk.session.SheetCommands;
import framewalk.slicing.grid.GridGuess;
import framewalk.ui.kit.Words;
import framewalk.ui.kit.Workbench;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.jspecify.annotations.Nullable;

/** Says when the grid is only a guess, and offers the next best ones, each moving. */
final class GridOffers {
  private static final String TOPIC = "grids";

  /** Offers, and the state that they were made for. {@code asked} is whether the user asked. */
  private record Found(EditorState state, List<GridOffer> offers, boolean asked) {}

  private final Workbench bench;
  private @Nullable Found found;
  private @Nullable GridGuess requested;

  GridOffers(Workbench bench) {
    this.bench = bench;
    bench.observe(
        state -> {
          offerIfUnsure(state);
          show();
        });
  }

  /** Looks again, and shows the choices however sure the detector is. */
  void detect() {
    EditorState state = bench.state();
    bench
        .jobs()
        .start(
            Words.of("job.detecting"),
            progress -> GridOffer.forSheet(state, null),
            offers -> {
              found = new Found(state, offers, true);
              bench.notices().allow(TOPIC);
              show();
            });
  }

  private void offerIfUnsure(EditorState state) {
    GridGuess guess =
        state.guess().map(opened -> opened.grids().get(state.snapshot().sheet())).orElse(null);
    boolean known =
        Objects.equals(guess, requested) && (found == null || found.state().isOnSameSheetAs(state));
    if (guess != null && !guess.sure() && !known && state.cutSheet().isPresent()) {
      found = null;
      bench
          .jobs()
          .quietly(
              () -> GridOffer.forSheet(state, guess),
              offers -> {
                found = new Found(state, offers, false);
                show();
              },
              () -> {});
    }
    requested = guess;
  }

  private void show() {
    EditorState state = bench.state();
    Found now = found;
    Grid grid = state.sheet().map(Sheet::grid).orElse(null);
    boolean relevant =
        now != null
            && now.state().isOnSameSheetAs(state)
            && state.cutSheet().isPresent()
            && (now.asked()
                || (SheetCommands.isAllGuessed(state)
                    && now.offers().size() > 1
                    && now.offers().stream()
                        .anyMatch(offer -> Objects.equals(offer.grid(), grid))));
    if (now == null || !relevant) {
      bench.notices().withdraw(TOPIC);
      return;
    }
    bench
        .notices()
        .offer(
            TOPIC,
            Words.of(now.asked() ? "offer.grids" : "offer.unsure"),
            List.of(now, Optional.ofNullable(grid)),
            () -> now.offers().stream().map(offer -> tile(offer, grid)).toList());
  }

  private Node tile(GridOffer offer, @Nullable Grid current) {
    Grid grid = offer.grid();
    int frames = offer.clips().stream().mapToInt(clip -> clip.frames().size()).sum();
    String title = grid == null ? Words.of("offer.loose") : grid.cellSize().toString();
    String tip =
        grid == null
            ? Words.of("offer.looseTip")
            : Words.of(
                "offer.gridTip",
                grid.cellSize(),
                grid.marginX(),
                grid.marginY(),
                grid.spacingX(),
                grid.spacingY());
    ToggleButton tile =
        Tiles.of(
            bench,
            offer.clips().get(0),
            title + "\n" + Words.count("frames", frames),
            tip,
            () -> bench.editor().apply(Words.of("edit.grid"), offer::applyTo));
    tile.setSelected(Objects.equals(grid, current));
    return tile;
  }
}
