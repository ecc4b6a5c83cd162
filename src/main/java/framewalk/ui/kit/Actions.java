package framewalk.ui.kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.KeyEvent;

/** Every action of one window. */
public final class Actions {
  private final List<Action> all = new ArrayList<>();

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

  /** Actions may share a key if they are never enabled together. */
  Optional<Action> enabledFor(KeyEvent event) {
    return all.stream().filter(action -> action.matches(event) && action.isEnabled()).findFirst();
  }
}
