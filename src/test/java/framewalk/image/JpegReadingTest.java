package framewalk.image;

import framewalk.render.Pixels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class JpegReadingTest extends ImageTestCase {
  @Test
  void aProgressiveFileIsRead() {
    assertClose(read(fixture("progressive.jpg")), opaqueRamp(), 3);
  }

  @Test
  void aProfileThatSwapsRedAndBlueIsIgnored() {
    assertClose(read(fixture("swapped-profile.jpg")), opaqueRamp(), 3);
  }

  @Test
  void greyIsNotBrightened() throws IOException {
    BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setSample(0, 0, 0, 0x40);
    assertSame(read(writtenByJdk(image, "jpeg")), new Pixels(1, 1, new int[] {0xFF404040}));
  }

  @Test
  void cmykIsRefused() {
    assertRefused(fixture("cmyk.jpg"), "a CMYK JPEG cannot be read");
  }

  @Test
  void missingRowsAreNoticedEvenWithTheEndMarkerInPlace() {
    byte[] whole = fixture("swapped-profile.jpg");
    Bytes cut = new Bytes().add(Arrays.copyOf(whole, whole.length - 60)).be16(0xFFD9);
    assertRefused(cut.toArray(), "the JPEG file is damaged");
  }
}
