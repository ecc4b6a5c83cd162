package framewalk.edit;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import framewalk.playback.Schedule;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameEditsTest {
  private static List<Integer> cells(Clip clip) {
    return clip.frames().stream().map(frame -> frame.area().x() / 8).toList();
  }

  @Test
  void movingGathersFramesAtAGapCountedBeforeTheMove() {
    assertThat(cells(FrameEdits.move(clipOf(5), List.of(0, 4), 3))).containsExactly(1, 2, 0, 4, 3);
    assertThat(cells(FrameEdits.move(clipOf(3), List.of(0), 3))).containsExactly(1, 2, 0);
  }

  @Test
  void reversingSomeFramesLeavesTheOthers() {
    assertThat(cells(FrameEdits.reverse(clipOf(5), List.of(0, 1, 3))))
        .containsExactly(3, 1, 2, 0, 4);
  }

  @Test
  void typedMillisecondsBecomeAHold() {
    Clip clip = FrameEdits.withMillis(clipOf(3), List.of(0, 2), 300);
    assertThat(Schedule.of(clip).durationsMs()).containsExactly(300.0, 125.0, 300.0);
  }

  @Test
  void aClipsLengthCountsThePingPongsWayBackAndKeepsTheHolds() {
    Clip clip = holding(List.of(1.0, 2.0, 1.0)).withMode(PlayMode.LOOP.withPingPong(true));
    assertThat(FrameEdits.withLength(clip, 600)).isEqualTo(clip.withFps(10));
    assertThat(FrameEdits.withLength(clipOf(0), 600)).isEqualTo(clipOf(0));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -5, 4e6, Double.NaN})
  void refusesALengthThatIsNoUse(double millis) {
    assertThatThrownBy(() -> FrameEdits.withLength(clipOf(2), millis)).hasMessageContaining("1 ms");
    assertThatThrownBy(() -> FrameEdits.withMillis(clipOf(2), List.of(0), millis))
        .hasMessageContaining("1 ms");
  }

  @Property(seed = "1")
  void aNudgeGoesTheWayItIsShownAndNudgingBackLeavesNoTrace(
      @ForAll boolean x, @ForAll boolean y, @ForAll boolean hotspot) {
    Clip clip = clipOf(2).withFlip(new Flip(x, y, hotspot));
    Clip nudged = FrameEdits.nudge(clip, List.of(1), 2, -1);
    assertThat(nudged.shownHotspotOf(nudged.frames().get(1)))
        .isEqualTo(clip.shownHotspotOf(clip.frames().get(1)).plus(2, -1));
    assertThat(FrameEdits.nudge(nudged, List.of(1), -2, 1)).isEqualTo(clip);
  }

  @Test
  void anEventMovesToItsFramesAndKeepsItsPlaceWhereItWasAlready() {
    Clip clip =
        FrameEdits.change(
            clipOf(3), List.of(0, 1), frame -> frame.withEvents(List.of("step", "dust")));
    assertThat(FrameEdits.withEventOn(clip, "step", List.of(1, 2)).frames())
        .extracting(Frame::events)
        .containsExactly(List.of("dust"), List.of("step", "dust"), List.of("step"));
  }
}
