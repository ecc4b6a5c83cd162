package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BmpReadingTest extends ImageTestCase {
  /** The table is a palette or the bit masks. */
  private static Bytes bmp(int width, int height, int depth, int compression, int... table) {
    Bytes file = new Bytes().text("BM").le32(0, 0, 54 + 4 * table.length);
    return file.le32(40, width, height).le16(1, depth).le32(compression, 0, 0, 0, 0, 0).le32(table);
  }

  @Test
  void anAlphaMaskIsExact() {
    assertSame(read(fixture("alpha-mask.bmp")), ramp());
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_3BYTE_BGR,
        BufferedImage.TYPE_BYTE_INDEXED,
        BufferedImage.TYPE_BYTE_BINARY
      })
  void paddedRowsAreExact(int type) throws IOException {
    BufferedImage image = new BufferedImage(19, 13, type);
    image.setRGB(0, 0, 19, 13, opaqueRamp().argb(), 0, 19);
    assertThat(read(writtenByJdk(image, "bmp")).argb())
        .isEqualTo(image.getRGB(0, 0, 19, 13, null, 0, 19));
  }

  @Test
  void withoutAMaskTheFourthByteIsNotAlpha() {
    assertThat(colors(bmp(1, 1, 32, 0).le32(0x000000FF))).containsExactly(BLUE);
  }

  @Test
  void aNegativeHeightStartsAtTheTop() {
    assertThat(colors(bmp(1, -2, 32, 0).le32(RED, BLUE))).containsExactly(RED, BLUE);
  }

  @Test
  void shortFieldsStretchToFullBrightness() {
    assertThat(colors(bmp(2, 1, 16, 0).le16(0x7C00, 0x7FFF))).containsExactly(RED, WHITE);
    assertThat(colors(bmp(2, 1, 16, 3, 0xF800, 0x7E0, 0x1F).le16(0x7E0, 0x1F)))
        .containsExactly(GREEN, BLUE);
  }

  @Test
  void runsAndLiteralsOfEightBits() {
    Bytes bmp = bmp(3, 2, 8, 1, RED, BLUE).u8(0, 3, 1, 0, 1, 0).u8(0, 0).u8(1, 1);
    assertThat(colors(bmp.u8(2, 0).u8(0, 1))).containsExactly(BLUE, RED, RED, BLUE, RED, BLUE);
  }

  @Test
  void runsThatSkipPixelsAreRefused() {
    Bytes jump = bmp(3, 2, 8, 1, RED, BLUE).u8(0, 3, 1, 0, 1, 0).u8(0, 0).u8(0, 2, 1, 0);
    assertRefused(jump.u8(2, 0).u8(0, 1).toArray(), "skips pixels");
    assertRefused(bmp(3, 1, 8, 1, RED).u8(2, 0).u8(0, 1).toArray(), "skips pixels");
    assertRefused(bmp(3, 2, 8, 1, RED).u8(3, 0).u8(0, 1).toArray(), "skips pixels");
  }

  @Test
  void depthsThatTheReaderLacksAreRefused() {
    assertRefused(bmp(1, 1, 2, 0, RED).le32(0).toArray(), "2 bits a pixel");
    byte[] withAlpha = bmp(1, 1, 16, 3, 0xF00, 0xF0, 0xF, 0xF000).le32(0x8F00).toArray();
    withAlpha[14] = 56;
    assertRefused(withAlpha, "a 16-bit BMP with alpha");
  }

  @Test
  void aRunOfFourBitsAlternatesTwoColours() {
    assertThat(colors(bmp(6, 1, 4, 2, RED, BLUE).u8(3, 0x01).u8(0, 3, 0x11, 0x00).u8(0, 1)))
        .containsExactly(RED, BLUE, RED, BLUE, BLUE, RED);
  }

  @Test
  void theOs2HeaderHasThreeByteColours() {
    Bytes bmp = new Bytes().text("BM").le32(0, 0, 32, 12).le16(2, 1, 1, 1);
    assertThat(colors(bmp.u8(0, 0, 255, 255, 0, 0).le32(0x80))).containsExactly(BLUE, RED);
  }

  @Test
  void anEmbeddedJpegIsRefused() {
    assertRefused(bmp(1, 1, 0, 4).toArray(), "this kind of compression");
  }
}
