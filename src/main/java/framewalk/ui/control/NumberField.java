package framewalk.ui.control;

import framewalk.model.FramewalkException;
import framewalk.session.editor.Editor;
import framewalk.ui.theme.Messages;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/**
 * A number that can be typed, stepped with the arrow keys, or scrubbed by dragging its prefix. It
 * shows what it is told to, and sends what the user enters; if that is refused it says why and goes
 * back to what it showed.
 */
public final class NumberField extends HBox implements Entry {
  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)");
  private static final double SCRUB_PIXELS_A_STEP = 6;
  private static final int SHIFT_STEPS = 10;

  private final Editor editor;
  private final TextField input = new TextField();
  private final Label prefix;
  private DoubleConsumer receiver = value -> {};
  private @Nullable Runnable whenEmptied;
  private boolean refused;
  private String shown = "";
  private double base;
  private double step = 1;
  private boolean whole;
  private double scrubX;

  /** It is explained by {@code tip.ID} in the bundle. */
  public NumberField(Editor editor, String id, String prefixText) {
    this.editor = editor;
    prefix = Controls.whole(prefixText, "prefix");
    prefix.setMaxHeight(Double.MAX_VALUE);
    input.setId(id);
    input.setPrefColumnCount(3);
    Controls.explain(input, Messages.of("tip." + id));
    getStyleClass().add("number-field");
    getChildren().addAll(prefix, input);
    setHgrow(input, Priority.ALWAYS);
    setHgrow(this, Priority.ALWAYS);
    handleTyping();
    handleScrubbing();
  }

  /** Sends whole numbers only. */
  public NumberField onWhole(IntConsumer receiver) {
    whole = true;
    return onValue(value -> receiver.accept((int) value));
  }

  /** The receiver refuses a value by throwing {@link FramewalkException}. */
  public NumberField onValue(DoubleConsumer receiver) {
    this.receiver = receiver;
    return this;
  }

  /** Allows the field to be cleared. */
  public NumberField onEmptied(Runnable effect) {
    whenEmptied = effect;
    return this;
  }

  public NumberField stepping(double step) {
    this.step = step;
    return this;
  }

  public void show(double value) {
    showText(Messages.number(value), "", value);
  }

  /** Shows no value, but a word such as "mixed". Stepping starts from {@code base}. */
  public void showPrompt(String prompt, double base) {
    showText("", prompt, base);
  }

  /** Shows the value that they share, or "mixed". */
  public void showCommon(List<? extends Number> values) {
    double first = values.isEmpty() ? 0 : values.get(0).doubleValue();
    if (values.stream().distinct().count() == 1) {
      show(first);
    } else {
      showPrompt(values.isEmpty() ? "" : Messages.of("field.mixed"), first);
    }
  }

  private void showText(String text, String prompt, double value) {
    input.setPromptText(prompt);
    base = value;
    if (!text.equals(shown)) {
      shown = text;
      reset();
      FieldProblem.clear(this);
    }
  }

  @Override
  public void commit() {
    String typed = input.getText().strip().replace('−', '-');
    if (typed.equals(shown)) {
      return;
    }
    Runnable emptied = whenEmptied;
    if (typed.isEmpty() && emptied != null) {
      attempt(emptied);
    } else {
      send(() -> parse(typed));
    }
  }

  /** A number as people type it, with a point or a comma. */
  public static double parse(String typed) {
    if (!NUMBER.matcher(typed).matches()) {
      throw new FramewalkException(Messages.of("field.notNumber"));
    }
    return Double.parseDouble(typed.replace(',', '.'));
  }

  private void send(DoubleSupplier entered) {
    attempt(
        () -> {
          double value = entered.getAsDouble();
          if (whole && value != Math.rint(value)) {
            throw new FramewalkException(Messages.of("field.notWhole"));
          }
          receiver.accept(value);
        });
  }

  private void attempt(Runnable entry) {
    FieldProblem.clear(this);
    try {
      entry.run();
    } catch (FramewalkException refusal) {
      refuse(refusal.getMessage());
    }
    reset();
  }

  private void refuse(String message) {
    refused = true;
    FieldProblem.report(this, message);
  }

  private void reset() {
    input.setText(shown);
    if (input.isFocused()) {
      input.selectAll();
    }
  }

  private void stepBy(double steps) {
    send(() -> Double.parseDouble(Messages.number(base + steps * step)));
  }

  private void handleTyping() {
    input.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    // Space plays and pauses, even from here.
    input.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (event.getCharacter().equals(" ")) {
            event.consume();
          }
        });
    input.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        event -> {
          if (input.getSelectedText().isEmpty()
              && input.getText().equals(shown)
              && event.getClickCount() == 1) {
            input.selectAll();
          }
        });
    input
        .focusedProperty()
        .addListener(
            (property, before, focused) -> {
              if (!focused) {
                commit();
              }
            });
    // A message about an old attempt would be read as being about the new state.
    Runnable forget =
        () -> {
          if (!input.isFocused()) {
            FieldProblem.clear(this);
          }
        };
    sceneProperty()
        .addListener(
            (property, before, scene) -> {
              editor.removeListener(forget);
              if (scene != null) {
                editor.addListener(forget);
              }
            });
  }

  private void keyPressed(KeyEvent event) {
    switch (event.getCode()) {
      case ENTER -> {
        FieldProblem.clear(this);
        refused = false;
        commit();
        // Digits are keys of the window too, so a field that is done with lets go of them.
        if (!refused && getScene() != null) {
          getScene().getRoot().requestFocus();
        }
      }
      case UP, DOWN -> {
        commit();
        stepBy((event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? SHIFT_STEPS : 1));
      }
      case ESCAPE -> {
        reset();
        FieldProblem.clear(this);
        getScene().getRoot().requestFocus();
      }
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void handleScrubbing() {
    prefix.setOnMousePressed(
        event -> {
          commit();
          scrubX = event.getScreenX();
          editor.beginGesture();
        });
    prefix.setOnMouseDragged(
        event -> {
          int steps = (int) ((event.getScreenX() - scrubX) / SCRUB_PIXELS_A_STEP);
          if (steps != 0) {
            scrubX += steps * SCRUB_PIXELS_A_STEP;
            stepBy(steps);
          }
        });
    prefix.setOnMouseReleased(event -> editor.endGesture());
  }
}
