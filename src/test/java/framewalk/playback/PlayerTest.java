package framewalk.playback;

import static framewalk.testing.Clips.FRAME_NANOS;
import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.PlayMode;
import framewalk.testing.Clips;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
  private static final PlayMode PING_PONG = PlayMode.LOOP.withPingPong(true);
  private static final PlayMode REVERSE = PlayMode.LOOP.withDirection(PlayMode.Direction.REVERSE);

  private static Player playing(Clip clip, long nanos) {
    Player player = new Player(clip);
    player.play();
    player.update(nanos);
    return player;
  }

  /** The frame now and after each frame time, with a dot once the player has stopped. */
  private static String shown(Player player, int count) {
    List<String> frames = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      frames.add(player.frame() + (player.isPlaying() ? "" : "."));
      player.update(FRAME_NANOS);
    }
    return String.join(" ", frames);
  }

  @ParameterizedTest
  @CsvSource({
    "FORWARD, false, true,  0 1 2 3 0 1 2 3 0",
    "FORWARD, false, false, 0 1 2 3 3. 3. 3. 3. 3.",
    "FORWARD, true,  true,  0 1 2 3 2 1 0 1 2",
    "FORWARD, true,  false, 0 1 2 3 2 1 0 0. 0.",
    "REVERSE, false, true,  3 2 1 0 3 2 1 0 3",
    "REVERSE, false, false, 3 2 1 0 0. 0. 0. 0. 0.",
    "REVERSE, true,  true,  3 2 1 0 1 2 3 2 1",
    "REVERSE, true,  false, 3 2 1 0 1 2 3 3. 3."
  })
  void eachModeShowsItsSequence(
      PlayMode.Direction direction, boolean pingPong, boolean loop, String frames) {
    assertThat(shown(playing(clipOf(4, new PlayMode(direction, pingPong, loop)), 0), 9))
        .isEqualTo(frames);
  }

  @Test
  void aNewPlayerWaitsOnTheFirstFrameOfItsMode() {
    assertThat(shown(new Player(clipOf(4, REVERSE)), 2)).isEqualTo("3. 3.");
  }

  @Test
  void aHoldStretchesItsFrameInBothDirections() {
    Clip clip = Clips.holding(List.of(1.0, 2.0, 1.0)).withMode(PING_PONG);
    assertThat(shown(playing(clip, 0), 7)).isEqualTo("0 1 1 2 1 1 0");
  }

  @Test
  void aOneFramePingPongLastsOneFrameTime() {
    assertThat(shown(playing(clipOf(1, PING_PONG.withLoop(false)), 0), 2)).isEqualTo("0 0.");
  }

  @Test
  void theFirstUpdateCounts() {
    assertThat(playing(clipOf(4), 3 * FRAME_NANOS).frame()).isEqualTo(3);
  }

  @Test
  void timeNeverRunsBackwards() {
    Player player = playing(clipOf(4), FRAME_NANOS);
    player.update(-FRAME_NANOS);
    player.updateSeconds(Double.NaN);
    assertThat(shown(player, 2)).isEqualTo("1 2");
  }

  @Test
  void resumeKeepsTheTimeSpentAndPlayDoesNot() {
    Player player = playing(clipOf(4), 2 * FRAME_NANOS - 1);
    player.stop();
    player.update(FRAME_NANOS);
    player.resume();
    player.update(1);
    assertThat(player.frame()).isEqualTo(2);

    player.update(FRAME_NANOS - 1);
    player.play();
    player.update(1);
    assertThat(player.frame()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "5, 0", "7, 2", "-1, 4", "-6, 4", "-2147483648, 2"})
  void setFrameCountsModuloTheFrames(int index, int frame) {
    Player player = new Player(clipOf(5));
    player.setFrame(index);
    assertThat(player.frame()).isEqualTo(frame);
  }

  @Test
  void setFrameKeepsThePingPongsHeading() {
    Player player = playing(clipOf(5, PING_PONG), 7 * FRAME_NANOS);
    player.setFrame(3);
    assertThat(shown(player, 5)).isEqualTo("3 2 1 0 1");
  }

  @Test
  void aChangeOfModeLeavesAPlayingClipOnItsFrame() {
    Player player = playing(clipOf(5), 2 * FRAME_NANOS);
    player.setMode(REVERSE);
    assertThat(shown(player, 4)).isEqualTo("2 1 0 4");
  }

  @Test
  void aChangeOfModeRewindsAStoppedClip() {
    Player player = playing(clipOf(5), 2 * FRAME_NANOS);
    player.stop();
    player.setMode(REVERSE);
    assertThat(player.frame()).isEqualTo(4);
  }

  @Test
  void aLoopThatIsToldToPlayOnceFinishesThePassThatItIsIn() {
    Player player = playing(clipOf(4), 42 * FRAME_NANOS);
    player.setMode(PlayMode.ONCE);
    assertThat(shown(player, 3)).isEqualTo("2 3 3.");
  }

  @Test
  void slowingDownKeepsTheTimeSpentOnTheFrame() {
    Player player = playing(clipOf(4), FRAME_NANOS / 2);
    player.setFps(4);
    player.update(FRAME_NANOS * 3 / 2 - 1);
    assertThat(player.frame()).isZero();
    player.update(1);
    assertThat(player.frame()).isOne();
  }

  @Test
  void speedingUpSkipsNoFrame() {
    Player player = playing(clipOf(7).withFps(1), 900_000_000);
    player.setFps(100);
    assertThat(player.frame()).isZero();
    player.update(1);
    assertThat(player.frame()).isOne();
  }

  @Test
  void atSpeedZeroNoTimePilesUp() {
    Player player = playing(clipOf(4), FRAME_NANOS);
    player.setFps(0);
    assertThat(shown(player, 3)).isEqualTo("1 1 1");
    assertThat(player.fps()).isZero();
    player.setFps(8);
    assertThat(shown(player, 3)).isEqualTo("1 2 3");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
  void anImpossibleSpeedIsRefusedAndChangesNothing(double fps) {
    Player player = playing(clipOf(4), 0);
    assertThatThrownBy(() -> player.setFps(fps)).isInstanceOf(FramewalkException.class);
    assertThat(shown(player, 3)).isEqualTo("0 1 2");
  }

  @Test
  void withTooFewFramesLeftItGoesToTheLastAndStillFinishes() {
    Player player = playing(clipOf(7, PlayMode.ONCE), 4 * FRAME_NANOS);
    player.setFrames(clipOf(3).frames());
    assertThat(shown(player, 2)).isEqualTo("2 2.");
  }

  @Test
  void aClipWithNoFramesDoesNotPlay() {
    Player player = playing(clipOf(4), FRAME_NANOS);
    player.setFrames(List.of());
    player.play();
    player.setFrame(3);
    player.update(FRAME_NANOS);
    assertThat(player.frame()).isEqualTo(Schedule.NO_FRAME);
    assertThat(player.isPlaying()).isFalse();
    assertThat(Schedule.of(clipOf(0)).frameAt(FRAME_NANOS)).isEqualTo(Schedule.NO_FRAME);
  }
}
