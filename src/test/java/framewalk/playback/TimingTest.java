package framewalk.playback;

import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import framewalk.model.Clip;
import framewalk.model.PlayMode;
import framewalk.testing.Clips;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingTest {
  private static Player playing(Clip clip, Stepping stepping) {
    Player player = new Player(clip);
    player.setStepping(stepping);
    player.play();
    return player;
  }

  @ParameterizedTest
  @CsvSource({
    "CARRY_REMAINDER, 25, 60, 25",
    "CARRY_REMAINDER, 90, 60, 90",
    "DROP_REMAINDER, 25, 60, 20",
    "DROP_REMAINDER, 30, 60, 30",
    "DROP_REMAINDER, 90, 60, 60",
    "DROP_REMAINDER, 10, 30, 10",
    "DROP_REMAINDER, 12, 144, 12",
    "DROP_REMAINDER, 24, 50, 16.667"
  })
  void aClipPlaysAtTheRateThatItsSteppingSays(
      Stepping stepping, double fps, int ticks, double played) {
    Clip clip = clipOf(1000).withFps(fps);
    Player player = playing(clip, stepping);
    for (int i = 0; i < 3 * ticks; i++) {
      player.updateSeconds(1.0 / ticks);
    }
    assertThat(player.frame()).isEqualTo(Math.round(3 * played));
    assertThat(stepping.playedFps(clip, ticks)).isCloseTo(played, within(0.001));
  }

  @Test
  void droppingTheRemainderMovesOneFrameHoweverLongTheUpdate() {
    Player player = playing(clipOf(4), Stepping.DROP_REMAINDER);
    player.updateSeconds(3600);
    player.update(Clips.FRAME_NANOS / 2);
    assertThat(player.frame()).isOne();
  }

  @Test
  void afterAnHourOfTicksAFrameStillStartsOnItsNanosecond() {
    Player player = playing(clipOf(11).withFps(7), Stepping.CARRY_REMAINDER);
    long tick = 16_666_667;
    for (long left = Duration.ofHours(1).toNanos() - 1; left > 0; left -= tick) {
      player.update(Math.min(tick, left));
    }
    assertThat(player.frame()).isEqualTo((7 * 3600 - 1) % 11);
    player.update(1);
    assertThat(player.frame()).isEqualTo(7 * 3600 % 11);
  }

  @Test
  void aScheduleListsOnePassWithItsDurations() {
    Schedule schedule =
        Schedule.of(
            Clips.holding(List.of(1.0, 2.0, 0.5)).withMode(PlayMode.LOOP.withPingPong(true)));
    assertThat(schedule.sequence()).containsExactly(0, 1, 2, 1);
    assertThat(schedule.durationsMs()).containsExactly(125.0, 250.0, 62.5, 250.0);
    assertThat(schedule.passNanos()).isEqualTo(687_500_000);
    assertThat(schedule.frameAt(-1)).isZero();
  }

  @Property(seed = "1", tries = 500)
  void splittingTimeIntoAnyPiecesGivesTheFrameOfTheSchedule(
      @ForAll("clips") Clip clip, @ForAll("pieces") List<Long> pieces) {
    Schedule schedule = Schedule.of(clip);
    Player inPieces = playing(clip, Stepping.CARRY_REMAINDER);
    long total = 0;
    for (long piece : pieces) {
      inPieces.update(piece);
      total += piece;
      Player atOnce = playing(clip, Stepping.CARRY_REMAINDER);
      atOnce.update(total);
      assertThat(inPieces.frame()).isEqualTo(atOnce.frame()).isEqualTo(schedule.frameAt(total));
      assertThat(inPieces.isPlaying())
          .isEqualTo(atOnce.isPlaying())
          .isNotEqualTo(schedule.isFinishedAt(total));
    }
  }

  @Provide
  Arbitrary<Clip> clips() {
    return Combinators.combine(
            Arbitraries.of(1.0, 2.0, 0.1, 1 / 3.0, 7.5).list().ofMinSize(1).ofMaxSize(7),
            Arbitraries.of(0.5, 7.0, 8.0, 12.0, 29.97, 1000 / 33.0, 240.0),
            Arbitraries.of(PlayMode.Direction.class),
            Arbitraries.of(true, false),
            Arbitraries.of(true, false))
        .as(
            (holds, fps, direction, pingPong, loop) ->
                Clips.holding(holds)
                    .withFps(fps)
                    .withMode(new PlayMode(direction, pingPong, loop)));
  }

  @Provide
  Arbitrary<List<Long>> pieces() {
    return Arbitraries.oneOf(
            Arbitraries.longs().between(0, 400_000_000),
            Arbitraries.of(1L, 83_333_333L, 125_000_000L, 142_857_143L, 3_600_000_000_000L))
        .list()
        .ofMinSize(1)
        .ofMaxSize(40);
  }
}
