package framewalk.image;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PsdReadingTest extends ImageTestCase {
  private static final int GREY = 1;
  private static final int INDEXED = 2;
  private static final int RGB = 3;
  private static final int CMYK = 4;
  private static final Bytes NONE = new Bytes();

  /** The header of a picture of 2×1. */
  private static Bytes header(int version, int mode, int channels, int depth) {
    return new Bytes().text("8BPS").be16(version, 0, 0, 0, channels).be32(1, 2).be16(depth, mode);
  }

  /** All up to the uncompressed channels. */
  private static Bytes psd(Bytes header, Bytes palette, Bytes resources, Bytes layers) {
    for (Bytes section : new Bytes[] {palette, resources, layers}) {
      header.be32(section.length()).add(section);
    }
    return header.be16(0);
  }

  private static Bytes resource(int id, Bytes content) {
    Bytes resource = new Bytes().text("8BIM").be16(id, 0).be32(content.length()).add(content);
    return resource.add(new byte[content.length() % 2]);
  }

  private static Bytes layers(int count) {
    return new Bytes().be32(2).be16(count);
  }

  @Test
  void anotherProgramsFileIsExact() {
    assertSame(read(fixture("imagemagick.psd")), ramp());
  }

  @Test
  void theWhiteMatteIsTakenOut() {
    Bytes psd = psd(header(1, RGB, 4, 8), NONE, NONE, layers(-1));
    assertThat(colors(psd.u8(255, 1, 127, 2, 159, 3, 128, 255)))
        .containsExactly(0x80FF0040, 0xFF010203);
  }

  @Test
  void coloursTooDarkToBeMattedAreLeftAlone() {
    Bytes psd = psd(header(1, GREY, 2, 8), NONE, NONE, layers(-1));
    assertThat(colors(psd.u8(0x10, 0xC0, 128, 128))).containsExactly(0x80101010, 0x80C0C0C0);
  }

  @Test
  void aSavedSelectionIsNotTransparency() {
    Bytes layered = psd(header(1, GREY, 2, 8), NONE, NONE, layers(1));
    Bytes flat = psd(header(1, GREY, 2, 8), NONE, resource(1053, new Bytes().be32(3)), NONE);
    assertThat(colors(layered.u8(0, 255, 0, 0))).containsExactly(BLACK, WHITE);
    assertThat(colors(flat.u8(0, 255, 0, 0))).containsExactly(BLACK, WHITE);
  }

  @Test
  void aFlatFileKeepsItsTransparency() {
    Bytes psd = psd(header(1, GREY, 2, 8), NONE, NONE, NONE);
    assertThat(colors(psd.u8(0, 0, 255, 0))).containsExactly(BLACK, CLEAR);
  }

  @Test
  void sixteenBitsGiveTheirHighByte() {
    assertThat(colors(psd(header(1, GREY, 1, 16), NONE, NONE, NONE).be16(0x40FF, 0x00FF)))
        .containsExactly(0xFF404040, BLACK);
  }

  @Test
  void aPaletteMayHaveATransparentIndex() {
    byte[] palette = new byte[768];
    palette[1] = (byte) 255;
    Bytes resources = resource(1047, new Bytes().be16(0));
    Bytes psd = psd(header(1, INDEXED, 1, 8), new Bytes().add(palette), resources, NONE);
    assertThat(colors(psd.u8(1, 0))).containsExactly(RED, CLEAR);
  }

  @Test
  void aLargeDocumentHasLongerLengths() {
    Bytes psb = header(2, GREY, 1, 8).be32(0, 0, 0, 0).be16(1).be32(2).u8(-1, 255);
    assertThat(colors(psb)).containsExactly(WHITE, WHITE);
  }

  @Test
  void aFileSavedWithoutItsMergedPictureSaysHowToGetOne() {
    Bytes resources = resource(1057, new Bytes().be32(1).u8(0));
    assertRefused(
        psd(header(1, GREY, 1, 8), NONE, resources, NONE).u8(255, 255).toArray(),
        "Maximize Compatibility");
  }

  @Test
  void aRunThatOvershootsItsRowIsRefused() {
    Bytes psd = header(1, GREY, 1, 8).be32(0, 0, 0).be16(1, 2).u8(-2, 255);
    assertRefused(psd.toArray(), "a row is too long");
  }

  @Test
  void cmykIsRefused() {
    assertRefused(header(1, CMYK, 4, 8).toArray(), "export it as an RGB PNG");
  }
}
