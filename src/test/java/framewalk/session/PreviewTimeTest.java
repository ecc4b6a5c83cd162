package framewalk.session;

import static framewalk.testing.Clips.FRAME_NANOS;
import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static framewalk.testing.Clips.holding;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.FrameEdits;
import framewalk.model.PlayMode;
import framewalk.session.preview.Transport;
import framewalk.testing.Desk;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreviewTimeTest {
  private final Desk desk = new Desk();

  private Transport transport() {
    return desk.session.transport();
  }

  @ParameterizedTest
  @CsvSource({"0.25, 1", "1, 4", "4, 16"})
  void speedScalesTimeAndLeavesTheDocumentAlone(double speed, int frame) {
    desk.open(documentOf(clipOf(20)));
    transport().setSpeed(speed);
    transport().advance(4 * FRAME_NANOS);
    assertThat(transport().frame()).isEqualTo(frame);
    assertThat(transport().clockNanos()).isEqualTo(frame * FRAME_NANOS);
    assertThat(desk.editor.state().isDirty()).isFalse();
  }

  @Test
  void anEventShowsAsItFiresAndThenFades() {
    desk.open(documentOf(FrameEdits.withEventOn(clipOf(8), "step", List.of(1))));
    transport().advance(2 * FRAME_NANOS);
    assertThat(transport().events()).containsExactly("step");
    transport().advance(3 * FRAME_NANOS);
    assertThat(transport().events()).isEmpty();
  }

  @Test
  void eventsScrubbedOverDoNotFireWhenPlayGoesOn() {
    desk.open(documentOf(FrameEdits.withEventOn(clipOf(8), "step", List.of(1))));
    transport().showFrame(1);
    assertThat(transport().events()).containsExactly("step");
    transport().showFrame(5);
    transport().toggle();
    assertThat(transport().events()).isEmpty();
  }

  @Test
  void listenersHearOfAnEventThatFiresWithNoChangeOfFrame() {
    desk.open(documentOf(FrameEdits.withEventOn(holding(List.of(8.0)), "blink", List.of(0))));
    transport().advance(4 * FRAME_NANOS);
    List<String> heard = new ArrayList<>();
    transport().addListener(() -> heard.addAll(transport().events()));
    transport().advance(4 * FRAME_NANOS);
    assertThat(heard).containsExactly("blink");
  }

  @Test
  void theClipsTimeDoesNotJumpBackWhenItEnds() {
    desk.open(documentOf(clipOf(2, PlayMode.ONCE)));
    transport().advance(2 * FRAME_NANOS - 1);
    transport().advance(2);
    assertThat(transport().clipNanos()).isEqualTo(2 * FRAME_NANOS);
  }
}
