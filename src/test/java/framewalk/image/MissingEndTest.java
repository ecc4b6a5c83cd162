package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.image.png.PngEncoder;
import framewalk.testing.Pages;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that stop after their last pixel, which browsers show. */
class MissingEndTest extends ImageTestCase {
  private void assertOpensWithout(int lastBytes, byte[] whole) {
    int pages = ImageFiles.pageCount(file(whole));
    Path cut = file(Arrays.copyOf(whole, whole.length - lastBytes));
    assertThat(ImageFiles.pageCount(cut)).isEqualTo(pages);
    assertSame(Pages.one(cut, pages - 1), Pages.one(file(whole), pages - 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 8, 12, 16, 20})
  void aPngOrApngNeedsNoEndChunkOrLastChecksums(int missing) {
    assertOpensWithout(missing, PngEncoder.encode(ramp()));
    assertOpensWithout(missing, ApngReadingTest.animation(0, 0));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aGifNeedsNoTrailerOrClosingZero(int missing) {
    assertOpensWithout(missing, GifReadingTest.animation(1));
  }

  @Test
  void aGifMayEndInALineBreakInstead() {
    byte[] gif = GifReadingTest.animation(1);
    gif[gif.length - 1] = '\n';
    assertThat(Pages.all(file(gif))).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"progressive.jpg", "swapped-profile.jpg"})
  void aJpegNeedsNoEndMark(String name) {
    assertOpensWithout(1, fixture(name));
    assertOpensWithout(2, fixture(name));
  }

  @Test
  void aBmpNeedsNoPaddingAfterItsLastRow() throws IOException {
    BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_3BYTE_BGR);
    image.setRGB(2, 0, RED);
    assertOpensWithout(3, writtenByJdk(image, "bmp"));
  }

  @Test
  void anAnimatedWebpSaysThatOnlyItsFirstFrameIsRead() {
    assertThat(ImageFiles.content(file(fixture("animated.webp")), 0).extent().warning())
        .contains("only the first");
  }
}
