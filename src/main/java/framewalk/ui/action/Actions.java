package framewalk.ui.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Every action of one window. */
public final class Actions {
  private final List<Action> all = new ArrayList<>();
  private KeyPane lastUsed = KeyPane.PREVIEW;

  /** Declares an action, whose text is {@code action.ID} in the bundle. */
  public Action add(MenuSection section, String id, Runnable effect) {
    Action action = new Action(id, section, effect, this::refresh);
    all.add(action);
    return action;
  }

  /** Declares a switch for a setting. */
  public Action addSwitch(MenuSection section, String id, BooleanProperty setting) {
    return add(section, id, () -> setting.set(!setting.get())).ticked(setting::get);
  }

  /** By section, and within one as they were declared. */
  public List<Action> inOrder() {
    return all.stream().sorted(Comparator.comparing(Action::section)).toList();
  }

  /** Brings every menu item and button up to date with whether it can be used. */
  public void refresh() {
    all.forEach(Action::refresh);
  }

  boolean usesKey(KeyEvent event) {
    return all.stream().anyMatch(action -> action.matches(event));
  }

  public void giveKeysTo(KeyPane pane) {
    lastUsed = pane;
  }

  /** Gives a pane the keys whenever its node is clicked, or reached with Tab. */
  public void giveKeysOnUse(KeyPane pane, Node node) {
    node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> giveKeysTo(pane));
    node.addEventFilter(
        KeyEvent.KEY_RELEASED,
        event -> {
          if (event.getCode() == KeyCode.TAB) {
            giveKeysTo(pane);
          }
        });
  }

  /**
   * Of enabled actions that share a key, the last used pane's has it, or else the first declared.
   */
  Optional<Action> enabledFor(KeyEvent event) {
    List<Action> enabled =
        all.stream().filter(action -> action.matches(event) && action.isEnabled()).toList();
    return enabled.stream()
        .filter(action -> action.isIn(lastUsed))
        .findFirst()
        .or(() -> enabled.stream().findFirst());
  }
}
