package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TgaReadingTest extends ImageTestCase {
  private static final int FROM_TOP = 0x20;
  private static final int FROM_RIGHT = 0x10;

  private static Bytes tga(int type, int width, int height, int depth, int descriptor) {
    return new Bytes()
        .u8(0, 0, type, 0, 0, 0, 0, 0)
        .le16(0, 0, width, height)
        .u8(depth, descriptor);
  }

  @Test
  void anotherProgramsFileIsExact() {
    assertSame(read(fixture("run-length.tga")), ramp());
  }

  @Test
  void rowsMayStartAtAnyCorner() {
    assertThat(corners(0)).containsExactly(BLUE, WHITE, RED, GREEN);
    assertThat(corners(FROM_TOP)).containsExactly(RED, GREEN, BLUE, WHITE);
    assertThat(corners(FROM_RIGHT)).containsExactly(WHITE, BLUE, GREEN, RED);
    assertThat(corners(FROM_TOP | FROM_RIGHT)).containsExactly(GREEN, RED, WHITE, BLUE);
  }

  private int[] corners(int origin) {
    return colors(tga(2, 2, 2, 32, origin | 8).le32(RED, GREEN, BLUE, WHITE));
  }

  @Test
  void greyKeepsItsLevelAndItsAlpha() {
    assertThat(colors(tga(3, 1, 1, 8, 0).u8(0x40))).containsExactly(0xFF404040);
    assertThat(colors(tga(3, 1, 1, 16, 8).u8(0x40, 0x80))).containsExactly(0x80404040);
  }

  @Test
  void aRunCarriesOnIntoTheNextRow() {
    assertThat(colors(tga(10, 2, 2, 24, FROM_TOP).u8(0x82, 0, 0, 255, 0, 255, 0, 0)))
        .containsExactly(RED, RED, RED, BLUE);
  }

  @Test
  void theTopBitOfSixteenIsAlphaOnlyWhenDeclared() {
    assertThat(colors(tga(2, 2, 1, 16, 0).le16(0xFC00, 0x001F))).containsExactly(RED, BLUE);
    assertThat(colors(tga(2, 2, 1, 16, 1).le16(0xFC00, 0x001F))).containsExactly(RED, 0x0000FF);
  }

  @Test
  void undeclaredAlphaIsUsedUnlessItIsAllZero() {
    assertThat(colors(tga(2, 2, 1, 32, 0).le32(0x80112233, 0))).containsExactly(0x80112233, 0);
    assertThat(colors(tga(2, 2, 1, 32, 0).le32(0xFF, 0))).containsExactly(BLUE, BLACK);
    assertThat(colors(tga(2, 2, 1, 32, 8).le32(0xFF, 0))).containsExactly(0xFF, 0);
  }

  @Test
  void aPaletteOfSixteenBitsReachesFullBrightness() {
    Bytes tga = new Bytes().u8(0, 1, 1).le16(0, 2).u8(16).le16(0, 0, 2, 1).u8(8, 0);
    assertThat(colors(tga.le16(0x7C00, 0x7FFF).u8(0, 1))).containsExactly(RED, WHITE);
  }

  @Test
  void aPaletteMayFollowAnIdAndStartAboveZero() {
    Bytes tga = new Bytes().u8(2, 1, 1).le16(5, 2).u8(32).le16(0, 0, 2, 1).u8(8, 8).text("id");
    assertThat(colors(tga.le32(RED, 0x80112233).u8(6, 5))).containsExactly(0x80112233, RED);
  }
}
