package framewalk.ui.control;

import framewalk.ui.theme.Messages;
import java.util.List;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * Says that a field refused its text, or that it no longer does. The row that holds it shows this.
 */
public final class FieldProblem extends Event {
  static final EventType<FieldProblem> TYPE = new EventType<>(Event.ANY, "FIELD_PROBLEM");
  private static final long serialVersionUID = 1L;

  private final String message;
  private final transient List<NoticeAction> offers;

  private FieldProblem(String message, List<NoticeAction> offers) {
    super(TYPE);
    this.message = message;
    this.offers = offers;
  }

  /** Shows a message under the control, with ways to mend it. */
  public static void report(Node control, String message, NoticeAction... offers) {
    control.fireEvent(new FieldProblem(Messages.sentence(message), List.of(offers)));
  }

  public static void clear(Node control) {
    control.fireEvent(new FieldProblem("", List.of()));
  }

  /** A box, hidden until it is needed, that shows the problems of the fields inside {@code row}. */
  public static Node displayFor(Node row) {
    VBox box = Controls.column("field-problem");
    Controls.showIf(false, box);
    row.addEventHandler(
        TYPE,
        problem -> {
          box.getChildren().clear();
          if (!problem.message.isEmpty()) {
            box.getChildren().add(Controls.paragraph(problem.message));
          }
          problem.offers.forEach(offer -> box.getChildren().add(offer.button()));
          Controls.showIf(!problem.message.isEmpty(), box);
          problem.consume();
        });
    return box;
  }
}
