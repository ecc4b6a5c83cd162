package framewalk.ui.sheet;

import framewalk.edit.AreaEdits;
import framewalk.model.Document;
import framewalk.model.Rect;
import framewalk.session.commands.LooseCommands;
import framewalk.session.editor.Editor;
import framewalk.slicing.loose.LooseSprites;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.KeyPane;
import framewalk.ui.action.MenuSection;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import javafx.scene.Node;
import org.kordamp.ikonli.material2.Material2AL;

/** Merging, cutting and removing the picked rectangles of a sheet with no grid. */
final class RectangleActions {
  private final Editor editor;
  private final Actions actions;
  private final Picking picking;
  private final List<Action> inBar;

  RectangleActions(Editor editor, Actions actions, Picking picking) {
    this.editor = editor;
    this.actions = actions;
    this.picking = picking;
    inBar =
        List.of(
            onPicked("merge-rectangles", count -> count > 1, this::merge)
                .keys("M")
                .icon(Material2AL.CALL_MERGE),
            onPicked("cut-rectangle", count -> count == 1, this::cut)
                .keys("X")
                .icon(Material2AL.CONTENT_CUT),
            onPicked("remove-rectangles", count -> count > 0, this::remove)
                .keys("Delete", "Backspace")
                .icon(Material2AL.DELETE_OUTLINE));
  }

  Node[] buttons() {
    return inBar.stream().map(Action::iconButton).toArray(Node[]::new);
  }

  private Action onPicked(String id, IntPredicate count, Runnable effect) {
    return actions
        .add(MenuSection.RECTANGLES, id, effect)
        .in(KeyPane.SHEET)
        .when(
            () ->
                picking.isLoose()
                    && editor.state().cutSheet().isPresent()
                    && count.test(picking.areas().size()));
  }

  private void merge() {
    Set<Rect> areas = Set.copyOf(picking.areas());
    edit("action.merge-rectangles", (document, sheet) -> AreaEdits.merge(document, sheet, areas));
    picking.set(List.of(areas.stream().reduce(Rect.EMPTY, Rect::union)));
  }

  private void cut() {
    Rect area = picking.areas().get(0);
    List<Rect> halves =
        LooseSprites.halves(area, editor.state().cutSheet().orElseThrow().picture().mask());
    if (!halves.isEmpty()) {
      edit(
          "action.cut-rectangle",
          (document, sheet) -> AreaEdits.split(document, sheet, area, halves));
      picking.set(halves);
    }
  }

  private void remove() {
    Set<Rect> areas = Set.copyOf(picking.areas());
    int place = picking.looseAreas().indexOf(picking.areas().get(0));
    edit("action.remove-rectangles", (document, sheet) -> AreaEdits.remove(document, sheet, areas));
    // With nothing picked, a second press of Delete would be the whole clip's.
    List<Rect> left = picking.looseAreas();
    picking.set(left.isEmpty() ? List.of() : List.of(left.get(Math.min(place, left.size() - 1))));
  }

  private void edit(String label, BiFunction<Document, Integer, Document> change) {
    editor.apply(
        Messages.of(label),
        state ->
            LooseCommands.reshape(
                state, document -> change.apply(document, state.snapshot().sheet())));
  }
}
