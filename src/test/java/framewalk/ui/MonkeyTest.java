package framewalk.ui;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.clipfile.ClipFile;
import framewalk.model.Document;
import framewalk.ui.kit.Action;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** Whatever is pressed, in whatever order, nothing throws and the document still saves. */
class MonkeyTest extends WindowTest {
  private static final int STEPS = Integer.getInteger("framewalk.monkeySteps", 120);
  private static final Set<String> LEAVING =
      Set.of(
          "Quit", "Close", "Keys and Mouse", "Floating Preview", "Open the Sample", "Light Theme");
  private static final List<String> TYPED =
      List.of("0", "1", "7", "40", "-3", "2,5", "999999999", "x", "1-3,9");

  @Test
  void randomUseRaisesNoException() {
    openSample();
    keys(KeyCode.T);
    Random random = new Random(Long.getLong("framewalk.monkeySeed", 1));
    List<Action> actions =
        fromFx(
            () ->
                window.bench().actions().inOrder().stream()
                    .filter(action -> !LEAVING.contains(action.name()))
                    .toList());
    for (int step = 0; step < STEPS; step++) {
      switch (random.nextInt(6)) {
        case 0 -> robot.clickOn(anywhere(random), Motion.DIRECT);
        case 1 -> drag(anywhere(random), anywhere(random));
        case 2 -> typeIntoAnyField(random);
        default -> onFx(actions.get(random.nextInt(actions.size()))::run);
      }
      onFx(
          () ->
              List.copyOf(Window.getWindows()).stream()
                  .filter(other -> other != stage)
                  .forEach(Window::hide));
      pass(random.nextInt(200));
    }
    onFx(window.bench().jobs()::cancel);
    Document saved = ClipFile.parse(ClipFile.format(state().document()));
    assertThat(saved).isEqualTo(state().document());
  }

  /** Below the menu bar. */
  private static Point2D anywhere(Random random) {
    return new Point2D(5 + random.nextInt(1270), 40 + random.nextInt(650));
  }

  private void typeIntoAnyField(Random random) {
    onFx(
        () -> {
          List<TextField> fields =
              robot
                  .lookup(".text-field")
                  .match(WindowTest::isShown)
                  .queryAllAs(TextField.class)
                  .stream()
                  .filter(field -> !field.isDisabled() && field.getId() != null)
                  .sorted(Comparator.comparing(Node::getId))
                  .toList();
          if (!fields.isEmpty()) {
            TextField field = fields.get(random.nextInt(fields.size()));
            field.requestFocus();
            field.setText(TYPED.get(random.nextInt(TYPED.size())));
          }
        });
    robot.push(KeyCode.ENTER);
  }
}
