package framewalk.ui.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The actions of the window, or of one tab together with those. */
public final class Actions {
  private final List<Action> all = new ArrayList<>();
  private KeyPane lastUsed = KeyPane.PREVIEW;

  /** These actions, with room for a tab's own. Nothing is added to this list. */
  public Actions extended() {
    Actions more = new Actions();
    more.all.addAll(all);
    return more;
  }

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

  /** Of enabled actions that share a key, the last used pane's has it, or else the first pane's. */
  Optional<Action> enabledFor(KeyEvent event) {
    return all.stream()
        .filter(action -> action.matches(event) && action.isEnabled())
        .min(
            Comparator.comparing((Action action) -> action.pane() != lastUsed)
                .thenComparing(Action::pane));
  }

  /** The keys that several actions claim in one pane, so that nothing says which of them runs. */
  public List<String> undecidedKeys() {
    Set<String> claimed = new HashSet<>();
    return all.stream()
        .flatMap(action -> action.keyNames().stream().map(key -> key + " in " + action.pane()))
        .filter(claim -> !claimed.add(claim))
        .toList();
  }
}
