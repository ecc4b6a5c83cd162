package framewalk.image.ase;

import static framewalk.testing.Art.filled;
import static framewalk.testing.Art.picture;
import static framewalk.testing.Art.rowsOf;
import static framewalk.testing.TestAse.BACKGROUND;
import static framewalk.testing.TestAse.REFERENCE;
import static framewalk.testing.TestAse.VISIBLE;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.render.Pixels;
import framewalk.testing.TestAse;
import framewalk.testing.TestAse.Data;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AseFileTest {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;
  private static final int MULTIPLY = 1;

  private static Pixels page(TestAse ase, int index) throws IOException {
    return AseFile.parse(ase.bytes()).pages().get(index).whole();
  }

  private static int[] colors(TestAse ase) throws IOException {
    return page(ase, 0).argb();
  }

  @Test
  void celsAreDrawnFromTheBackAndCutOffAtTheCanvas() throws IOException {
    TestAse ase = new TestAse(3, 2).layer().layer().frame(100);
    ase.cel(1, 1, 1, picture("x.z", "zzz")).cel(0, -1, -1, picture("....", ".abc", ".def"));

    assertThat(rowsOf(page(ase, 0))).containsExactly("abc", "dxf");
  }

  @Test
  void hiddenLayersTheirMembersAndReferencesAreLeftOut() throws IOException {
    TestAse ase = new TestAse(4, 1).layer(0, 0, 0, 255).layer(VISIBLE | REFERENCE, 0, 0, 255);
    ase.group(0, 0, 0, 255).group(VISIBLE, 1, 0, 255).layer(VISIBLE, 2, 0, 255).layer().frame(100);
    ase.cel(0, 0, 0, picture("a")).cel(1, 1, 0, picture("b"));
    ase.cel(4, 2, 0, picture("c")).cel(5, 3, 0, picture("d"));

    assertThat(rowsOf(page(ase, 0))).containsExactly("...d");
  }

  @ParameterizedTest
  @CsvSource({"0, 128", "1, 64"})
  void aLayersOpacityCountsOnlyIfTheHeaderSaysSo(int flags, int alpha) throws IOException {
    TestAse ase = new TestAse(1, 1).headerFlags(flags).layer(VISIBLE, 0, 0, 128).frame(100);

    assertThat(colors(ase.cel(0, 0, 0, 128, 0, filled(1, 1, RED)))[0] >>> 24).isEqualTo(alpha);
  }

  @ParameterizedTest
  @CsvSource({"1, ff0000ff", "3, 800000ff"})
  void aGroupFadesAsOnePictureOnlyIfTheHeaderSaysSo(int flags, String color) throws IOException {
    TestAse ase = new TestAse(1, 1).headerFlags(flags).group(VISIBLE, 0, 0, 128);
    ase.layer(VISIBLE, 1, 0, 255).layer(VISIBLE, 1, 0, 255).frame(100);
    ase.cel(1, 0, 0, filled(1, 1, RED)).cel(2, 0, 0, filled(1, 1, BLUE));

    assertThat(colors(ase)).containsExactly(Integer.parseUnsignedInt(color, 16));
  }

  @Test
  void aComposedGroupBlendsWithWhatIsBelowIt() throws IOException {
    TestAse ase = new TestAse(2, 1).headerFlags(3).layer().group(VISIBLE, 0, MULTIPLY, 255);
    ase.group(VISIBLE, 1, 0, 255).layer(VISIBLE, 2, 0, 255).frame(100);
    ase.cel(0, 0, 0, filled(2, 1, 0xff808080)).cel(3, 0, 0, filled(1, 1, RED));

    assertThat(colors(ase)).containsExactly(0xff800000, 0xff808080);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, b", "1, 0, b", "2, 0, a", "0, -1, b", "0, -2, a", "1, -1, a"})
  void aZIndexCountsEveryLayerAndWinsTies(int backZ, int frontZ, String top) throws IOException {
    TestAse ase = new TestAse(1, 1).layer().layer(0, 0, 0, 255).layer().frame(100);
    ase.cel(0, 0, 0, 255, backZ, picture("a")).cel(2, 0, 0, 255, frontZ, picture("b"));

    assertThat(rowsOf(page(ase, 0))).containsExactly(top);
  }

  @Test
  void nothingGoesBehindTheBackground() throws IOException {
    TestAse ase = new TestAse(1, 1).layer(VISIBLE | BACKGROUND, 0, 0, 255).layer().frame(100);
    ase.cel(0, 0, 0, picture("a")).cel(1, 0, 0, 255, -5, picture("b"));

    assertThat(rowsOf(page(ase, 0))).containsExactly("b");
  }

  @Test
  void aLinkedCelTakesItsOwnFramesPalette() throws IOException {
    TestAse ase = new TestAse(3, 1).indexed(0).palette(0, BLUE, RED, RED);
    ase.frame(new Pixels(3, 1, new int[] {0, 1, 2}), 100).frame(100).palette(2, BLUE).link(0, 0);

    assertThat(AseFile.parse(ase.bytes()).pages())
        .extracting(page -> page.whole().argb())
        .containsExactly(new int[] {0, RED, RED}, new int[] {0, RED, BLUE});
  }

  @Test
  void theTransparentIndexIsAColourOnTheBackground() throws IOException {
    TestAse ase = new TestAse(2, 1).indexed(1).palette(0, RED, BLUE);
    ase.layer(VISIBLE | BACKGROUND, 0, 0, 255).frame(new Pixels(2, 1, new int[] {0, 1}), 100);

    assertThat(colors(ase)).containsExactly(RED, BLUE);
  }

  @Test
  void anOldPaletteCountsUntilThereIsANewOne() throws IOException {
    Data sixBitRed = new Data().u16(1).u8(1, 1, 63, 0, 0);
    TestAse ase = new TestAse(1, 1).indexed(0).frame(filled(1, 1, 1), 100).chunk(0x11, sixBitRed);
    assertThat(colors(ase)).containsExactly(RED);

    assertThat(colors(ase.palette(1, BLUE).chunk(0x11, sixBitRed))).containsExactly(BLUE);
  }

  @Test
  void anUncompressedCelIsReadAndAnUnknownChunkSkipped() throws IOException {
    TestAse ase = new TestAse(1, 1).layer().frame(100).chunk(0x7777, new Data().text("later"));
    ase.chunk(0x2005, TestAse.celData(0, 0, 0, 255, 0, 0).u16(1, 1).u8(255, 0, 0, 255));

    assertThat(colors(ase)).containsExactly(RED);
  }

  @Test
  void tilesAreFlippedAndAMissingOneIsEmpty() throws IOException {
    int x = 1 << 31;
    int y = 1 << 30;
    int diagonal = 1 << 29;
    TestAse ase = new TestAse(13, 2).tilemapLayer(picture("..", "..", "ab", "cd")).frame(100);
    ase.tiles(0, -1, 0, 1, 1 | x, 1 | y, 1 | diagonal, 1 | diagonal | x, 0, 9);

    assertThat(rowsOf(page(ase, 0))).containsExactly("bbacdacca....", "ddcabbddb....");
  }

  @Test
  void aFrameWithNoDurationTakesTheHeadersSpeed() throws IOException {
    AseFile file = AseFile.parse(new TestAse(1, 1).frame(0).frame(40).bytes());

    assertThat(List.of(file.milliseconds(0), file.milliseconds(1))).containsExactly(100, 40);
  }

  @Test
  void textThatHoldsTheMagicNumberIsNotTakenForAFile() {
    assertThat(AseFile.isAse("\nक्षेत्र.png\n".getBytes(StandardCharsets.UTF_8))).isFalse();
    assertThat(AseFile.isAse(Arrays.copyOf(new TestAse(1, 1).frame(1).bytes(), 18))).isTrue();
  }
}
