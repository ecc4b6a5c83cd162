package framewalk.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.analysis.walk.Pose;
import framewalk.analysis.walk.Poses;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.render.Pixels;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplesTest {
  @Test
  void theContendersAreTheShiftsThatMatchBest() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int base = random.nextInt();
      int spread = 1 << random.nextInt(9);
      Pose from = grainy(random, base, spread);
      Pose to = grainy(random, base, spread);
      int dx = random.nextInt(9) - 4;
      int dy = random.nextInt(9) - 4;
      Samples samples = new Samples(from, from.art());
      double[] matches =
          IntStream.range(0, 49)
              .mapToDouble(i -> samples.match(to, dx + i % 7 - 3, dy + i / 7 - 3, 0))
              .toArray();
      double best = IntStream.range(0, 49).mapToDouble(i -> matches[i]).max().orElseThrow();

      BiPredicate<Integer, Integer> contenders = samples.contenders(to, dx, dy);

      for (int i = 0; i < 49; i++) {
        assertThat(contenders.test(i % 7 - 3, i / 7 - 3)).isEqualTo(matches[i] > best - 1e-9);
      }
    }
  }

  /** Colours near the base, with holes. */
  private static Pose grainy(Random random, int base, int spread) {
    Pixels art = new Pixels(1 + random.nextInt(45), 1 + random.nextInt(45));
    for (int i = 0; i < art.argb().length; i += 1 + random.nextInt(2)) {
      for (int shift = 0; shift < 32; shift += 8) {
        art.argb()[i] |= (((base >> shift) + random.nextInt(spread)) & 0xff) << shift;
      }
    }
    Clip clip = Clip.of("art", List.of(Frame.of(art.bounds())));
    return Poses.of(clip, frame -> Optional.of(Picture.of(art))).get(0);
  }
}
