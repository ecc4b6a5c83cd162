package framewalk.ui.action;

import framewalk.ui.canvas.SpaceBar;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.control.Controls;
import framewalk.ui.control.Entry;
import framewalk.ui.control.NumberField;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Makes keys work wherever the focus is, unless the focused control needs that very key. */
public final class KeyDispatcher {
  private static final Set<KeyCode> ARROWS =
      EnumSet.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN, KeyCode.HOME, KeyCode.END);
  private static final Set<KeyCode> TEXT_SHORTCUTS =
      EnumSet.of(
          KeyCode.A,
          KeyCode.C,
          KeyCode.V,
          KeyCode.X,
          KeyCode.LEFT,
          KeyCode.RIGHT,
          KeyCode.BACK_SPACE);

  private final Scene scene;
  private final Supplier<Actions> actions;
  private final SpaceBar spaceBar;
  private @Nullable Action onSpaceTap;
  private boolean keyTaken;

  private KeyDispatcher(Scene scene, Supplier<Actions> actions, SpaceBar spaceBar) {
    this.scene = scene;
    this.actions = actions;
    this.spaceBar = spaceBar;
  }

  public static void install(Scene scene, Supplier<Actions> actions, SpaceBar spaceBar) {
    KeyDispatcher keys = new KeyDispatcher(scene, actions, spaceBar);
    // On the root and not the scene, so that an open menu or popup has the keys first.
    Parent root = scene.getRoot();
    root.addEventFilter(KeyEvent.KEY_PRESSED, keys::pressed);
    root.addEventFilter(KeyEvent.KEY_RELEASED, keys::released);
    // An action that moves the focus to a field must not have its own letter typed there.
    root.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (keys.keyTaken) {
            event.consume();
          }
        });
    // A menu item's accelerator is only there to be read: it must not fire what a field kept.
    root.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (actions.get().usesKey(event)) {
            event.consume();
          }
        });
    // Typed text belongs to what is selected now, so it is confirmed before a click changes that.
    root.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (event.getTarget() instanceof Node target) {
            Entry.focusedIn(scene)
                .filter(
                    entry ->
                        Stream.iterate(target, Objects::nonNull, Node::getParent)
                            .noneMatch(entry::equals))
                .ifPresent(Entry::commit);
          }
        });
    root.requestFocus();
    scene.getWindow().focusedProperty().addListener((property, before, now) -> spaceBar.release());
  }

  private void pressed(KeyEvent event) {
    Node focused = scene.getFocusOwner();
    keyTaken = false;
    boolean menuOpen = Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance);
    if (menuOpen || (focused != null && needs(focused, event))) {
      return;
    }
    Optional<Action> action = actions.get().enabledFor(event);
    if (event.getCode() == KeyCode.SPACE) {
      spaceBar.press();
      onSpaceTap = action.orElse(null);
      event.consume();
    } else if (actions.get().usesKey(event) && scene.getRoot().isPressed()) {
      // An undo or a change of clip would pull what is being dragged from under the pointer.
      event.consume();
    } else if (actions.get().usesKey(event)) {
      Entry.focusedIn(scene).ifPresent(Entry::commit);
      keyTaken = true;
      actions.get().enabledFor(event).ifPresent(Action::run);
      event.consume();
    }
  }

  private void released(KeyEvent event) {
    keyTaken = false;
    if (event.getCode() == KeyCode.SPACE && spaceBar.release() && onSpaceTap != null) {
      onSpaceTap.run();
      event.consume();
    }
  }

  private boolean needs(Node focused, KeyEvent event) {
    KeyCode code = event.getCode();
    if (focused instanceof TextInputControl) {
      return textNeeds(event);
    }
    if (focused instanceof ComboBoxBase<?> list && list.isShowing()) {
      return true;
    }
    if (event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    for (Node node = focused; node != null; node = node.getParent()) {
      if (Controls.keepsKey(node, code)) {
        return true;
      }
    }
    // A control that was clicked does not keep keys; one that was reached with Tab does.
    return focused.isFocusVisible() && controlNeeds(focused, code);
  }

  private static boolean controlNeeds(Node focused, KeyCode code) {
    boolean presses = focused instanceof ButtonBase || focused instanceof ComboBoxBase;
    boolean steps =
        focused instanceof Slider
            || focused instanceof ComboBoxBase
            || (focused instanceof Viewport && focused.isFocusTraversable());
    return (presses && (code == KeyCode.SPACE || code == KeyCode.ENTER))
        || (steps && ARROWS.contains(code));
  }

  private boolean textNeeds(KeyEvent event) {
    KeyCode code = event.getCode();
    boolean number = Entry.focusedIn(scene).filter(NumberField.class::isInstance).isPresent();
    if (event.isShortcutDown()) {
      return (TEXT_SHORTCUTS.contains(code) && !(code == KeyCode.X && event.isShiftDown()))
          || (code == KeyCode.Z && !number);
    }
    return !code.isFunctionKey()
        && code != KeyCode.TAB
        && !event.isAltDown()
        && !(number && (code == KeyCode.SPACE || code.isLetterKey()));
  }
}
