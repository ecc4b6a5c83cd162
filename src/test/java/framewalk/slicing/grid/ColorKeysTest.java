package framewalk.slicing.grid;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.render.Pixels;
import framewalk.slicing.grid.art.ColorKeys;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ColorKeysTest {
  private static final Frames FRAMES = Walkers.frames(32, 32, 4, 2);

  @Test
  void findsAFlatBackground() {
    assertThat(ColorKeys.detect(Finishes.onBackground(FRAMES.laid(), 0x008080).pixels()))
        .hasValue(0x008080);
  }

  @Test
  void findsItBehindTightlyCroppedArt() {
    assertThat(ColorKeys.detect(Finishes.onBackground(FRAMES.cropped(0).laid(), 0).pixels()))
        .hasValue(0);
  }

  @Test
  void oneTransparentPixelMeansNoKey() {
    Pixels pixels = Finishes.onBackground(FRAMES.laid(), 0xFF00FF).pixels();
    pixels.set(50, 50, 0);

    assertThat(ColorKeys.detect(pixels)).isEmpty();
  }

  @Test
  void fullBleedTilesHaveNoKey() {
    assertThat(ColorKeys.detect(Kind.FULL_BLEED.lay(FRAMES, new Random(1)).pixels())).isEmpty();
  }

  @Test
  void aPhotographHasNoKey() {
    Pixels pixels = new Pixels(64, 64);
    Random random = new Random(1);
    Arrays.setAll(pixels.argb(), i -> 0xFF000000 | (i / 64 * 0x030201 + random.nextInt(16)));

    assertThat(ColorKeys.detect(pixels)).isEmpty();
  }
}
