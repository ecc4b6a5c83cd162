package framewalk.playback;

import static framewalk.testing.Clips.FRAME_NANOS;
import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.PlayMode;
import framewalk.testing.Clips;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PlayerListenerTest {
  private final List<String> heard = new ArrayList<>();
  private final Map<String, Consumer<Player>> reactions = new HashMap<>();

  /** Starts a player whose listener notes all that it hears, and runs each reaction once. */
  private Player playing(Clip clip) {
    Player player = new Player(clip);
    Consumer<String> hear =
        event -> {
          heard.add(event);
          Optional.ofNullable(reactions.remove(event))
              .ifPresent(reaction -> reaction.accept(player));
        };
    player.setListener(
        new PlayerListener() {
          @Override
          public void frameEntered(int frame) {
            hear.accept(String.valueOf(frame));
          }

          @Override
          public void looped() {
            hear.accept("loop");
          }

          @Override
          public void finished() {
            hear.accept("end");
          }
        });
    player.play();
    return player;
  }

  @Test
  void itHearsOfEachFrameAndLoopEvenIfTheyArePassedOver() {
    Player player = playing(clipOf(3));
    player.update(2 * FRAME_NANOS);
    player.update(2 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "2", "loop", "0", "1");
  }

  @Test
  void itHearsOfTheFinishOnceAfterTheLastFrameHasHadItsTime() {
    Player player = playing(clipOf(2, PlayMode.ONCE));
    player.update(2 * FRAME_NANOS - 1);
    assertThat(heard).containsExactly("0", "1");
    player.update(1);
    player.update(FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "end");
  }

  @Test
  void anHoursSleepFiresOnePassOfEventsAndKeepsTime() {
    Player player = playing(clipOf(4));
    heard.clear();
    player.update(Duration.ofHours(1).toNanos() + FRAME_NANOS);
    assertThat(heard).containsExactly("2", "3", "loop", "0", "1");
  }

  @Test
  @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theLongestUpdateOfTheFastestClipIsQuick() {
    Player player = playing(Clips.holding(List.of(1e-6, 1e-6)).withFps(1e6));
    player.update(Long.MAX_VALUE);
    player.update(Long.MAX_VALUE);
    assertThat(heard).hasSizeLessThanOrEqualTo(7);
  }

  @Test
  void itHearsOfEveryCallThatMovesThePlayerToAnotherFrame() {
    Player player = playing(clipOf(6));
    player.setFrame(4);
    player.setFrame(4);
    player.setFps(3);
    player.setFrames(clipOf(3).frames());
    player.stop();
    player.setMode(PlayMode.ONCE);
    assertThat(heard).containsExactly("0", "4", "2", "0");
  }

  @Test
  void itMayStartAnotherClipAtTheFinish() {
    reactions.put("end", player -> player.play(clipOf(3).withName("idle")));
    Player player = playing(clipOf(2, PlayMode.ONCE));
    player.update(9 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "end", "0");
    assertThat(player.clip().name()).isEqualTo("idle");
    assertThat(player.isPlaying()).isTrue();
  }

  @Test
  void itMayStopThePlayerOnAFrameThatWouldBePassedOver() {
    reactions.put("1", Player::stop);
    Player player = playing(clipOf(5));
    player.update(3 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1");
    assertThat(player.frame()).isOne();
  }

  @Test
  void itMayFreezeThePlayerOnAFrameThatWouldBePassedOver() {
    reactions.put("1", player -> player.setFps(0));
    Player player = playing(clipOf(5));
    player.update(3 * FRAME_NANOS);
    assertThat(player.frame()).isOne();
  }

  @Test
  void itMayUpdateThePlayerWithoutHearingAFrameTwice() {
    reactions.put("1", player -> player.update(2 * FRAME_NANOS));
    Player player = playing(clipOf(6));
    player.update(2 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "2", "3");
    assertThat(player.frame()).isEqualTo(3);
  }

  @Test
  void aChangeOfSpeedAtTheLoopDoesNotSwallowTheFirstFrame() {
    reactions.put("loop", player -> player.setFps(4));
    playing(clipOf(2)).update(2 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "loop", "0");
  }

  @Test
  void aJumpAtTheLoopTakesThePlaceOfTheFirstFrame() {
    reactions.put("loop", player -> player.setFrame(1));
    playing(clipOf(3)).update(3 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "2", "loop", "1");
  }

  @Test
  void itMayTakeAwayEveryFrame() {
    reactions.put("loop", player -> player.setFrames(List.of()));
    Player player = playing(clipOf(2));
    player.update(2 * FRAME_NANOS);
    assertThat(heard).containsExactly("0", "1", "loop");
    assertThat(player.isPlaying()).isFalse();
  }
}
