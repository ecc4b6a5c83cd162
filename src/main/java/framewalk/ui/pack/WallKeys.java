package framewalk.ui.pack;

import framewalk.session.wall.Card;
import framewalk.session.wall.CardSelection;
import framewalk.session.wall.Wall;
import framewalk.ui.action.Action;
import framewalk.ui.action.Actions;
import framewalk.ui.action.ArrowKey;
import framewalk.ui.action.MenuSection;
import java.util.List;
import java.util.function.Consumer;

/** Moving about the wall, and selecting on it, by keys. */
final class WallKeys {
  private static final int FAR = 1_000_000;

  private WallKeys() {}

  static void declare(Actions actions, Wall wall, WallView view) {
    CardSelection selection = wall.selection();
    for (ArrowKey way : ArrowKey.values()) {
      key(
              actions,
              "card-" + way.word(),
              () -> view.reach(way.dx, way.dy).ifPresent(selection::moveTo))
          .keys(way.word());
      key(
              actions,
              "extend-" + way.word(),
              () -> view.reach(way.dx, way.dy).ifPresent(selection::extendTo))
          .keys("Shift+" + way.word());
    }
    key(actions, "page-up", () -> view.reach(0, -view.rowsInView()).ifPresent(selection::moveTo))
        .keys("Page Up");
    key(actions, "page-down", () -> view.reach(0, view.rowsInView()).ifPresent(selection::moveTo))
        .keys("Page Down");
    key(actions, "first-card", () -> view.reach(-FAR, 0).ifPresent(selection::moveTo)).keys("Home");
    key(actions, "last-card", () -> view.reach(FAR, 0).ifPresent(selection::moveTo)).keys("End");

    Consumer<Consumer<Card>> atCursor =
        effect ->
            view.reach(0, 0)
                .ifPresent(
                    card -> {
                      selection.moveTo(card);
                      effect.accept(card);
                    });
    actions.add(MenuSection.CARDS, "open-card", () -> atCursor.accept(view::open)).keys("Enter");
    actions
        .add(
            MenuSection.CARDS,
            "card-next-clip",
            () -> atCursor.accept(card -> view.stepClip(card, 1)))
        .keys("Period");
    actions
        .add(
            MenuSection.CARDS,
            "card-previous-clip",
            () -> atCursor.accept(card -> view.stepClip(card, -1)))
        .keys("Comma");
    actions
        .add(MenuSection.PICKING, "select-card", () -> atCursor.accept(selection::toggle))
        .keys("Space");
    actions
        .add(MenuSection.PICKING, "select-all-cards", () -> selection.set(wall.shown()))
        .keys("Shortcut+A");
    actions
        .add(MenuSection.PICKING, "select-no-cards", () -> selection.set(List.of()))
        .keys("Esc")
        .when(() -> !selection.cards().isEmpty());
  }

  private static Action key(Actions actions, String id, Runnable effect) {
    return actions.add(MenuSection.KEY_ONLY, id, effect);
  }
}
