package framewalk.session;

import static framewalk.testing.Clips.FRAME_NANOS;
import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.FramewalkException;
import framewalk.model.PlayMode;
import framewalk.playback.Schedule;
import framewalk.session.commands.ClipCommands;
import framewalk.session.preview.Transport;
import framewalk.testing.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TransportTest {
  private final Desk desk = new Desk();

  private Transport transport() {
    return desk.session.transport();
  }

  @Test
  void itRunsAtOnceAndGoesOnFromWhereItWasPaused() {
    desk.open(documentOf(clipOf(4)));
    assertThat(transport().isRunning()).isTrue();
    transport().advance(FRAME_NANOS);
    transport().toggle();
    transport().advance(FRAME_NANOS);
    assertThat(transport().isRunning()).isFalse();
    assertThat(transport().frame()).isOne();
    transport().toggle();
    transport().advance(FRAME_NANOS);
    assertThat(transport().frame()).isEqualTo(2);
  }

  @Test
  void editsAndRenamingDoNotInterruptTheClipButChoosingAnotherDoes() {
    desk.open(documentOf(clipOf(4), clipOf(4).withName("idle")));
    transport().advance(2 * FRAME_NANOS);
    desk.editor.editClips("FPS", clip -> clip.withFps(4));
    desk.editor.apply("Rename", now -> ClipCommands.rename(now.snapshot(), "walk", "run"));
    transport().advance(2 * FRAME_NANOS);
    assertThat(transport().frame()).isEqualTo(3);
    desk.editor.select(now -> now.selectingAt(1));
    assertThat(transport().frame()).isZero();
  }

  @Test
  void showingAFramePausesOnItAndAShorterClipStillHasAFrameToShow() {
    desk.open(documentOf(clipOf(4)));
    transport().showFrame(-1);
    transport().advance(FRAME_NANOS);
    assertThat(transport().frame()).isEqualTo(3);
    desk.editor.editClips("Count", clip -> clipOf(2));
    assertThat(transport().shownFrame()).contains(desk.clip().frames().get(1));
  }

  @Test
  void aClipThatPlaysOnceRestsOnItsLastFrameAndPlaysAgain() {
    desk.open(documentOf(clipOf(2, PlayMode.ONCE)));
    transport().advance(2 * FRAME_NANOS);
    transport().advance(FRAME_NANOS);
    assertThat(transport().frame()).isOne();
    transport().advance(1_000_000_000);
    assertThat(transport().frame()).isZero();
  }

  @Test
  void atSixtyTicksTwentyFiveFpsPlaysAsTwentyWhateverTheScreensRate() {
    desk.open(documentOf(clipOf(100).withFps(25)));
    transport().setTickRate(60.0);
    IntStream.range(0, 145).forEach(refresh -> transport().advance(1_000_000_000 / 144));
    assertThat(transport().frame()).isEqualTo(20);
    assertThat(transport().playedFps()).isEqualTo(20);
    assertThatThrownBy(() -> transport().setTickRate(0.0)).isInstanceOf(FramewalkException.class);
  }

  @Test
  void listenersHearOfTimeOnlyWhenItChangesTheFrame() {
    desk.open(documentOf(clipOf(4)));
    List<Integer> heard = new ArrayList<>();
    transport().addListener(() -> heard.add(transport().frame()));
    IntStream.range(0, 10).forEach(refresh -> transport().advance(FRAME_NANOS / 4));
    assertThat(heard).containsExactly(1, 2);
    assertThat(transport().thumbnailFrame(Schedule.of(clipOf(9).withFps(16)))).isEqualTo(5);
  }
}
