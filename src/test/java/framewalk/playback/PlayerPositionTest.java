package framewalk.playback;

import static framewalk.testing.Clips.FRAME_NANOS;
import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.holding;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.PlayMode;
import framewalk.testing.Clips;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PlayerPositionTest {
  @Property(seed = "1", tries = 100)
  void aLoopsPositionIsAllTheTimeThatHasPassed(
      @ForAll boolean pingPong, @ForAll List<@IntRange(max = 900_000_000) Integer> updates) {
    Player player =
        new Player(
            holding(List.of(1.0, 2.5, 0.3))
                .withFps(7)
                .withMode(PlayMode.LOOP.withPingPong(pingPong)));
    player.play();
    updates.forEach(player::update);
    assertThat(player.positionNanos())
        .isEqualTo(updates.stream().mapToLong(Integer::longValue).sum());
  }

  @Test
  void afterAJumpItIsWithinThatFrame() {
    Player player = new Player(clipOf(4));
    player.play();
    player.update(5);
    player.setFrame(2);
    assertThat(player.positionNanos()).isEqualTo(2 * FRAME_NANOS + 5);
  }

  @Test
  void timeGivenByAListenerWithinAFrameDoesNotAddToTheUpdateUnderWay() {
    Player nesting = new Player(Clips.clipOf(4).withFps(10));
    nesting.play();
    nesting.setListener(
        new PlayerListener() {
          @Override
          public void frameEntered(int frame) {
            nesting.update(60_000_000);
          }
        });
    nesting.update(145_000_000);
    assertThat(nesting.positionNanos()).isEqualTo(145_000_000);
  }

  @Test
  void thePositionOfTheQuickestClipNeverWrapsRound() {
    Player quickest =
        new Player(Clips.clipOf(2).withFps(1e6).withEachFrame(frame -> frame.withHold(0.001)));
    quickest.play();
    for (int update = 0; update < 4; update++) {
      quickest.update(Long.MAX_VALUE);
      assertThat(quickest.positionNanos()).isPositive();
    }
  }
}
