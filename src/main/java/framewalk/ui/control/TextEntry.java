package framewalk.ui.control;

import framewalk.model.FramewalkException;
import framewalk.ui.theme.Messages;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * A line of text that behaves as a {@link NumberField} does: shown, sent, and put back if refused.
 */
public final class TextEntry extends HBox implements Entry {
  private final TextField input = new TextField();
  private final Consumer<String> receiver;
  private String shown = "";

  /**
   * It is explained by {@code tip.ID}. The receiver refuses text by throwing {@link
   * FramewalkException}.
   */
  public TextEntry(String id, String prefix, Consumer<String> receiver) {
    this.receiver = receiver;
    input.setId(id);
    input.setPrefColumnCount(4);
    Controls.explain(input, Messages.of("tip." + id));
    Label label = Controls.whole(prefix, "prefix", "word");
    Controls.showIf(!prefix.isEmpty(), label);
    getStyleClass().addAll("number-field", "text-entry");
    getChildren().addAll(label, input);
    setHgrow(input, Priority.ALWAYS);
    setHgrow(this, Priority.ALWAYS);
    input.focusedProperty().addListener((property, before, focused) -> commit());
    input.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            input.setText(shown);
          }
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            String typed = input.getText();
            if (send()) {
              getScene().getRoot().requestFocus();
            } else {
              // A long list with one slip in it is worth correcting rather than typing again.
              input.setText(typed);
              input.end();
            }
            event.consume();
          }
        });
  }

  public void show(String text, String prompt) {
    input.setPromptText(prompt);
    if (!text.equals(shown)) {
      shown = text;
      input.setText(text);
      FieldProblem.clear(this);
    }
  }

  public ReadOnlyBooleanProperty editing() {
    return input.focusedProperty();
  }

  @Override
  public void requestFocus() {
    input.requestFocus();
    input.selectAll();
  }

  @Override
  public void commit() {
    send();
  }

  private boolean send() {
    String typed = input.getText().strip();
    if (input.getText().equals(shown)) {
      return true;
    }
    input.setText(shown);
    try {
      FieldProblem.clear(this);
      receiver.accept(typed);
      return true;
    } catch (FramewalkException refusal) {
      FieldProblem.report(this, refusal.getMessage());
      return false;
    }
  }
}
