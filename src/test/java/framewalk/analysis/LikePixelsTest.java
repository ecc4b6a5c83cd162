package framewalk.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LikePixelsTest {
  @Test
  void countsWhatComparingEachPairCounts() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int base = random.nextInt();
      int spread = 1 << random.nextInt(9);
      Pixels moving = grainy(random, base, spread);
      Pixels fixed = grainy(random, base, spread);
      Rect places = new Rect(random.nextInt(60) - 40, random.nextInt(20) - 12, 25, 6);
      int[][] expected = new int[places.height()][places.width()];
      for (int y = 0; y < places.height(); y++) {
        for (int x = 0; x < places.width(); x++) {
          expected[y][x] = alike(moving, fixed, places.x() + x, places.y() + y);
        }
      }

      assertThat(LikePixels.counts(moving, fixed, places)).isDeepEqualTo(expected);
    }
  }

  @Test
  void countsThousandsOfPixels() {
    Pixels line = Art.filled(5000, 1, -1);

    assertThat(LikePixels.counts(line, line, new Rect(-1, 0, 3, 1))[0])
        .containsExactly(4999, 5000, 4999);
  }

  /** Colours near the base, with holes that hide such colours. Half the pictures are opaque. */
  private static Pixels grainy(Random random, int base, int spread) {
    Pixels art = new Pixels(1 + random.nextInt(30), 1 + random.nextInt(12));
    int opaque = random.nextBoolean() ? 0xff000000 : 0;
    for (int i = 0; i < art.argb().length; i++) {
      int color = opaque;
      for (int shift = 0; shift < 32; shift += 8) {
        color |= (((base >> shift) + random.nextInt(spread)) & 0xff) << shift;
      }
      art.argb()[i] = random.nextInt(4) == 0 ? color & 0xffffff : color;
    }
    return art;
  }

  private static int alike(Pixels moving, Pixels fixed, int left, int top) {
    Rect shared = moving.bounds().intersection(fixed.bounds().moved(-left, -top));
    int alike = 0;
    for (int y = shared.y(); y < shared.bottom(); y++) {
      for (int x = shared.x(); x < shared.right(); x++) {
        int color = moving.get(x, y);
        alike += color >>> 24 == 0 ? 0 : LikePixels.likeness(color, fixed.get(left + x, top + y));
      }
    }
    return alike;
  }
}
