package framewalk.edit;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Sheet;
import framewalk.slicing.clips.Split;
import framewalk.testing.Strips;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Correcting the directions of an action that has mirrored sides. */
class RedirectTest {
  private static Document fiveViews(List<Heading> order) {
    List<List<Frame>> rows = Split.parts(Strips.clip("cells", 0, 5).frames(), 5);
    return Document.of(List.of(Sheet.of("a.png")), Split.views("walk", rows, order));
  }

  @Test
  void itGivesWhatCuttingTheViewsInThatOrderWould() {
    List<UnaryOperator<Heading>> changes =
        new ArrayList<>(List.of(Heading::mirrored, way -> way.turned(4)));
    DirectionEdits.FIVE.forEach(
        one ->
            DirectionEdits.FIVE.forEach(other -> changes.add(DirectionEdits.swapping(one, other))));

    for (UnaryOperator<Heading> change : changes) {
      assertThat(DirectionEdits.redirect(fiveViews(DirectionEdits.FIVE), clip -> true, change))
          .isEqualTo(fiveViews(DirectionEdits.FIVE.stream().map(change).toList()));
    }
  }
}
