package framewalk.session;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.session.preview.FrameSelection;
import framewalk.session.preview.Transport;
import framewalk.testing.Desk;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameSelectionTest {
  private final Desk desk = new Desk();

  private List<Integer> cells() {
    return desk.clip().frames().stream().map(frame -> frame.area().x() / 8).toList();
  }

  private Transport transport() {
    return desk.session.transport();
  }

  private FrameSelection frames() {
    return desk.session.frames();
  }

  @Test
  void aBoxAndAnEventGoWithTheirFrameWhenItIsMovedDuplicatedOrReversed() {
    List<Frame> plain = clipOf(3).frames();
    Frame marked =
        plain.get(0).withEvents(List.of("swing")).withBoxes(List.of(new Box("hit", 1, 2, 3, 4)));
    desk.open(documentOf(clipOf(3).withFrames(List.of(marked, plain.get(1), plain.get(2)))));
    frames().pickOnly(0);
    frames().move("Move", 3);
    assertThat(desk.clip().frames()).containsExactly(plain.get(1), plain.get(2), marked);
    frames().duplicate("Duplicate");
    assertThat(desk.clip().frames()).containsExactly(plain.get(1), plain.get(2), marked, marked);
    frames().reverse("Reverse");
    assertThat(desk.clip().frames()).containsExactly(marked, marked, plain.get(2), plain.get(1));
  }

  @Test
  void severalFramesMoveAsOneStepAndStayPicked() {
    desk.open(documentOf(clipOf(5)));
    frames().pickOnly(0);
    frames().toggle(2);
    frames().move("Move", 4);
    assertThat(cells()).containsExactly(1, 3, 0, 2, 4);
    assertThat(frames().picked()).containsExactly(2, 3);
    desk.editor.undo();
    assertThat(desk.clip()).isEqualTo(clipOf(5));
  }

  @Test
  void deletingPicksWhatIsNowThereUntilNothingIsLeft() {
    desk.open(documentOf(clipOf(3)));
    frames().pickOnly(2);
    frames().extendTo(1);
    frames().delete("Delete");
    assertThat(cells()).containsExactly(0);
    assertThat(frames().picked()).containsExactly(0);
    frames().delete("Delete");
    assertThat(cells()).isEmpty();
    assertThat(frames().targets()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void withNoFrameNothingHappens(boolean hasClip) {
    desk.open(hasClip ? documentOf(clipOf(0)) : documentOf());
    frames().delete("Delete");
    frames().duplicate("Duplicate");
    frames().move("Move", 1);
    frames().reverse("Reverse");

    frames().extendTo(2);
    assertThat(desk.editor.undoLabel()).isEmpty();
    assertThat(frames().picked()).isEmpty();
  }

  @Test
  void anotherClipStartsWithNothingPickedAndNoOldAnchor() {
    desk.open(documentOf(clipOf(6), clipOf(4).withName("idle")));
    frames().pickOnly(3);
    desk.editor.select(now -> now.selectingAt(1));
    assertThat(frames().picked()).isEmpty();
    frames().pickAll();
    frames().extendTo(1);
    assertThat(frames().picked()).containsExactly(0, 1);
  }
}
