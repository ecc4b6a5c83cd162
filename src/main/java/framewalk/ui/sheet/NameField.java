package framewalk.ui.sheet;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Rect;
import framewalk.session.editor.Editor;
import framewalk.session.map.ClipNaming;
import framewalk.ui.canvas.Viewport;
import framewalk.ui.control.Controls;
import framewalk.ui.control.Entry;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Takes a clip's new name on the map, and offers the usual ones. */
final class NameField extends HBox implements Entry {
  private static final double MARGIN = 4;

  private final Editor editor;
  private final Viewport viewport;
  private final Function<String, Rect> placeOf;
  private final IntConsumer goOn;
  private final TextField input = new TextField();
  private @Nullable String naming;

  /**
   * Adds itself to the view.
   *
   * @param placeOf gives a clip's first cell on the screen
   * @param goOn opens it again, for the clip so many places on
   */
  NameField(Editor editor, Viewport viewport, Function<String, Rect> placeOf, IntConsumer goOn) {
    this.editor = editor;
    this.viewport = viewport;
    this.placeOf = placeOf;
    this.goOn = goOn;
    getStyleClass().add("name-field");
    setManaged(false);
    setVisible(false);
    input.setId("map-name");
    input.setPrefColumnCount(9);
    input.setAccessibleText(Messages.of("map.name"));
    input.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    input
        .focusedProperty()
        .subscribe(
            focused -> {
              if (!focused) {
                commit();
              }
            });
    addEventHandler(MouseEvent.ANY, Event::consume);
    viewport.getChildren().add(this);
    viewport.addListener(this::place);
  }

  void open(String name) {
    if (getChildren().isEmpty()) {
      getChildren().add(input);
      ClipNaming.USUAL.forEach(usual -> getChildren().add(buttonFor(usual)));
    }
    naming = name;
    input.setText(name);
    setVisible(true);
    toFront();
    applyCss();
    place();
    input.requestFocus();
    input.selectAll();
  }

  private Button buttonFor(String usual) {
    Button button =
        Controls.button(
            "usual-name",
            usual,
            () -> {
              input.setText(usual);
              commitAndGoOn(1);
            });
    // The field keeps the focus, or it would close before the click ends.
    button.setFocusTraversable(false);
    return button;
  }

  /** Above the clip if there is room, and else below it, so that its art can be seen. */
  private void place() {
    if (naming != null) {
      autosize();
      Rect cell = placeOf.apply(naming);
      double scale = viewport.scale();
      double above = cell.y() / scale - getHeight();
      relocate(
          Math.rint(
              Math.max(
                  MARGIN, Math.min(cell.x() / scale, viewport.getWidth() - getWidth() - MARGIN))),
          Math.rint(
              above >= 0
                  ? above
                  : Math.min(cell.bottom() / scale, viewport.getHeight() - getHeight())));
    }
  }

  private void keyPressed(KeyEvent event) {
    switch (event.getCode()) {
      case ESCAPE -> close();
      case ENTER -> commit();
      case TAB -> commitAndGoOn(event.isShiftDown() ? -1 : 1);
      default -> {
        return;
      }
    }
    event.consume();
  }

  /** Past the other directions too, if they have just been named with it. */
  private void commitAndGoOn(int step) {
    Document before = editor.state().document();
    commit();
    List<Clip> now = editor.state().document().clips();
    int at = editor.state().snapshot().currentIndex();
    int places = step;
    while (at + places >= 0
        && at + places < now.size()
        && before.clip(now.get(at + places).name()).isEmpty()) {
      places += step;
    }
    goOn.accept(places);
  }

  @Override
  public void commit() {
    String from = naming;
    String typed = input.getText().strip();
    close();
    if (from != null
        && !typed.isEmpty()
        && !typed.equals(from)
        && editor.state().document().clip(from).isPresent()) {
      editor.apply(
          Messages.of("action.rename"), state -> ClipNaming.name(state.snapshot(), from, typed));
    }
  }

  private void close() {
    boolean hadFocus = naming != null && input.isFocused();
    naming = null;
    if (hadFocus) {
      getScene().getRoot().requestFocus();
    }
    setVisible(false);
  }
}
