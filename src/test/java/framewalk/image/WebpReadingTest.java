package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.image.webp.WebpAlpha;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebpReadingTest extends ImageTestCase {
  @Test
  void losslessIsExact() {
    assertSame(read(fixture("lossless.webp")), ramp());
  }

  /** Each fixture holds the same pixels as the PNG of its name. */
  @ParameterizedTest
  @ValueSource(strings = {"predicted-palette", "painted"})
  void losslessEqualsItsSource(String name) {
    assertSame(read(fixture(name + ".webp")), read(fixture(name + ".png")));
  }

  @Test
  void aProfileThatSwapsRedAndBlueIsIgnored() {
    assertSame(read(fixture("swapped-profile.webp")), ramp());
  }

  @Test
  void lossyIsCloseAndItsAlphaIsExact() {
    assertClose(read(fixture("lossy.webp")), opaqueRamp(), 8);
    assertClose(read(fixture("lossy-alpha.webp")), ramp(), 8);
  }

  @Test
  void anAnimationGivesItsFirstFrameOnItsCanvas() {
    assertSame(read(fixture("animated.webp")), ramp().crop(new Rect(-4, -2, 23, 15)));
  }

  @Test
  @Timeout(10)
  void aBitstreamThatAsksForMoreThanItHoldsIsRefused() {
    byte[] webp = fixture("lossless.webp");
    webp[21] = 7;
    webp[26] = (byte) 0xB6;
    assertRefused(webp, "the WebP file is damaged");
  }

  @Test
  void eachAlphaFilterIsUndone() throws IOException {
    assertThat(alphas(0)).containsExactly(10, 20, 30, 40);
    assertThat(alphas(1)).containsExactly(10, 30, 40, 80);
    assertThat(alphas(2)).containsExactly(10, 30, 40, 70);
    assertThat(alphas(3)).containsExactly(10, 30, 40, 100);
  }

  private static int[] alphas(int filter) throws IOException {
    Pixels picture = new Pixels(2, 2);
    WebpAlpha.apply(new Bytes().u8(filter << 2, 10, 20, 30, 40).toArray(), picture);
    return Arrays.stream(picture.argb()).map(color -> color >>> 24).toArray();
  }
}
