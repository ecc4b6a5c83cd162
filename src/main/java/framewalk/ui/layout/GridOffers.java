package framewalk.ui.layout;

import framewalk.analysis.Picture;
import framewalk.model.Grid;
import framewalk.model.Sheet;
import framewalk.session.commands.GridOffer;
import framewalk.session.commands.Recut;
import framewalk.session.commands.SheetCommands;
import framewalk.session.editor.Editor;
import framewalk.session.editor.EditorState;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.grid.GridGuess;
import framewalk.task.Jobs;
import framewalk.ui.canvas.Display;
import framewalk.ui.control.Notices;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.jspecify.annotations.Nullable;

/** Says when the grid is only a guess, and offers the next best ones, each moving. */
final class GridOffers {
  private static final String TOPIC = "grids";

  /** {@code asked} is whether the user asked for them. */
  private record Found(List<GridOffer> offers, boolean asked) {}

  private final Editor editor;
  private final Jobs jobs;
  private final Display display;
  private final Notices notices;
  private @Nullable Found found;

  /** What the offers are for. Another sheet, skin, layer or colour key gives another picture. */
  private Optional<Picture> judged = Optional.empty();

  GridOffers(Editor editor, Jobs jobs, Display display, Notices notices) {
    this.editor = editor;
    this.jobs = jobs;
    this.display = display;
    this.notices = notices;
    editor.observe(
        state -> {
          offerIfUnsure(state);
          show();
        });
  }

  /** Looks again, and shows the choices however sure the detector is. */
  void detect() {
    EditorState state = editor.state();
    jobs.start(
        Messages.of("job.detecting"),
        progress -> GridOffer.forSheet(state, null),
        offers -> {
          if (pictureOf(state).equals(judged)) {
            found = new Found(offers, true);
            notices.allow(TOPIC);
            show();
          }
        });
  }

  private static Optional<Picture> pictureOf(EditorState state) {
    return state.cutSheet().map(CutSheet::picture);
  }

  private void offerIfUnsure(EditorState state) {
    if (pictureOf(state).equals(judged)) {
      return;
    }
    judged = pictureOf(state);
    found = null;
    GridGuess guess = SheetCommands.firstGuess(state).orElse(null);
    if (guess != null && !guess.sure() && judged.isPresent()) {
      jobs.quietly(
          () -> GridOffer.forSheet(state, guess),
          offers -> {
            if (found == null && pictureOf(state).equals(judged)) {
              found = new Found(offers, false);
              show();
            }
          },
          () -> {});
    }
  }

  private void show() {
    EditorState state = editor.state();
    Found now = found;
    Grid grid = state.sheet().map(Sheet::grid).orElse(null);
    if (now == null || !(now.asked() || isStillAGuess(state, grid, now.offers()))) {
      notices.withdraw(TOPIC);
      return;
    }
    notices.offer(
        TOPIC,
        Messages.of(now.asked() ? "offer.grids" : "offer.unsure"),
        List.of(now, Optional.ofNullable(grid)),
        () -> now.offers().stream().map(offer -> tile(offer, grid)).toList());
  }

  private static boolean isStillAGuess(
      EditorState state, @Nullable Grid grid, List<GridOffer> offers) {
    return SheetCommands.isAllGuessed(state)
        && offers.size() > 1
        && offers.stream().anyMatch(offer -> Objects.equals(offer.grid(), grid));
  }

  private Node tile(GridOffer offer, @Nullable Grid current) {
    Grid grid = offer.grid();
    int frames = offer.clips().stream().mapToInt(clip -> clip.frames().size()).sum();
    String title = grid == null ? Messages.of("offer.loose") : grid.cellSize().toString();
    String tip =
        grid == null
            ? Messages.of("offer.looseTip")
            : Messages.of(
                "offer.gridTip",
                grid.cellSize(),
                grid.marginX(),
                grid.marginY(),
                grid.spacingX(),
                grid.spacingY());
    ToggleButton tile =
        Tiles.of(
            editor,
            display,
            offer.clips().get(0),
            title + "\n" + Messages.count("frames", frames),
            tip,
            () -> Recut.apply(editor, Messages.of("edit.grid"), offer::applyTo));
    tile.setSelected(Objects.equals(grid, current));
    return tile;
  }
}
