package framewalk.benchmarks;

import com.badlogic.gdx.graphics.g2d.Animation;
import framewalk.playback.Player;
import framewalk.playback.Schedule;
import framewalk.testing.Clips;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One tick of 100,000 sprites, each at its own point of a walk. Run it with {@code -prof gc}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class PlayersBenchmark {
  private static final int SPRITES = 100_000;
  private static final long TICK_NANOS = 16_666_667;

  /** What a libGDX game keeps for each sprite. */
  private static final class GdxSprite {
    Animation<Integer> animation;
    float stateTime;
  }

  private final Player[] players = new Player[SPRITES];
  private final GdxSprite[] sprites = new GdxSprite[SPRITES];

  @Setup
  public void start() {
    Schedule schedule = Schedule.of(Clips.clipOf(8).withFps(12));
    Animation<Integer> animation = new Animation<>(1 / 12f, 0, 1, 2, 3, 4, 5, 6, 7);
    animation.setPlayMode(Animation.PlayMode.LOOP);
    long[] offsets = new Random(1).longs(SPRITES, 0, schedule.passNanos()).toArray();
    for (int i = 0; i < SPRITES; i++) {
      players[i] = new Player(schedule);
      players[i].play();
      players[i].update(offsets[i]);
    }
    for (int i = 0; i < SPRITES; i++) {
      sprites[i] = new GdxSprite();
      sprites[i].animation = animation;
      sprites[i].stateTime = offsets[i] / 1e9f;
    }
  }

  @Benchmark
  public int framewalk() {
    int sum = 0;
    for (Player player : players) {
      player.update(TICK_NANOS);
      sum += player.frame();
    }
    return sum;
  }

  @Benchmark
  public int libgdx() {
    int sum = 0;
    for (GdxSprite sprite : sprites) {
      sprite.stateTime += TICK_NANOS / 1e9f;
      sum += sprite.animation.getKeyFrame(sprite.stateTime);
    }
    return sum;
  }
}
