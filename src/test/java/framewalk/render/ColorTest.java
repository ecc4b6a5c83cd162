package framewalk.render;

import static framewalk.testing.Art.picture;
import static framewalk.testing.Art.rowsOf;
import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.HexColor;
import framewalk.model.Look;
import framewalk.model.Rect;
import framewalk.model.TintMode;
import framewalk.testing.Art;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ColorTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;
  private static final Material SOLID = Material.DEFAULT.withWritesDepth(true);

  private static Sprite dot(int color) {
    return Sprite.of(Art.filled(1, 1, color), new Rect(0, 0, 1, 1));
  }

  /** The colour of one pixel with these sprites drawn on it in turn. */
  private static String stacked(int backdrop, Sprite... sprites) {
    Pixels target = Art.filled(1, 1, backdrop);
    Renderer renderer = new Renderer(target);
    Stream.of(sprites).forEach(sprite -> renderer.draw(sprite.at(0, 0)));
    return HexColor.format(target.get(0, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "MULTIPLY, #ffffff,   #80c04080",
    "MULTIPLY, #80ff0080, #40c00040",
    "ADD,      #000000,   #80c04080",
    "ADD,      #10800080, #90ff4040",
    "ADD,      #ffffff,   #ffffff80"
  })
  void aTintScalesOrAddsAndAlwaysMultipliesAlpha(TintMode mode, String tint, String result) {
    Sprite sprite = dot(0x8080c040);
    assertThat(
            stacked(
                0,
                sprite
                    .withMaterial(Material.DEFAULT.withTintMode(mode))
                    .withColor(HexColor.parse(tint))))
        .isEqualTo(result);

    Clip clip = clipOf(0).withLook(Look.PLAIN.withTintMode(mode).withTint(HexColor.parse(tint)));
    assertThat(stacked(0, Sprite.of(sprite.sheet(), clip, Frame.of(sprite.area()))))
        .isEqualTo(result);
  }

  @ParameterizedTest
  @EnumSource(TintMode.class)
  void aClipWithNoTintIsUnchangedInEitherMode(TintMode mode) {
    Clip clip = clipOf(0).withLook(Look.PLAIN.withTintMode(mode));
    assertThat(
            stacked(
                0, Sprite.of(Art.filled(1, 1, 0x01123456), clip, Frame.of(new Rect(0, 0, 1, 1)))))
        .isEqualTo("#12345601");
  }

  @Test
  void alphaBlendingCoversAsFarAsTheSpriteIsOpaque() {
    assertThat(stacked(BLUE, dot(0x80ff0000))).isEqualTo("#80007f");
    assertThat(stacked(BLUE, dot(0x00ff0000))).isEqualTo("#0000ff");
    assertThat(stacked(0x800000ff, dot(0x80ff0000))).isEqualTo("#aa0055c0");
  }

  @Test
  void additiveBlendingAddsLightUpToWhite() {
    Sprite light = dot(0x80ff8000).withMaterial(Material.DEFAULT.withBlend(Blend.ADD));
    assertThat(stacked(0xffc01020, light)).isEqualTo("#ff5020");
  }

  @Test
  void cornerColoursShadeAcrossTheSpriteAndStayPutWhenItFlips() {
    Sprite sprite =
        dot(0xffffffff)
            .withColor(RED)
            .withColor(Corner.TOP_RIGHT, BLUE)
            .withColor(Corner.BOTTOM_RIGHT, BLUE);
    for (Flip flip : List.of(Flip.NONE, Flip.NONE.withX(true))) {
      Pixels target = new Pixels(2, 2);
      new Renderer(target).draw(sprite.withFlip(flip).stretched(0, 0, 2, 2));
      assertThat(target.argb()).containsExactly(0xffbf0040, 0xff4000bf, 0xffbf0040, 0xff4000bf);
    }
  }

  @Test
  void onlyVisiblePixelsThatWriteDepthHideWhatIsDrawnBehindThem() {
    Sprite behind = dot(GREEN).withDepth(0.8);
    assertThat(stacked(0, dot(RED).withDepth(0.2), behind)).isEqualTo("#00ff00");
    assertThat(stacked(0, dot(RED).withDepth(0.2).withMaterial(SOLID), behind))
        .isEqualTo("#ff0000");
    assertThat(stacked(0, dot(RED).withDepth(0.8).withMaterial(SOLID), behind))
        .isEqualTo("#00ff00");
    assertThat(stacked(0, dot(0).withDepth(0.2).withMaterial(SOLID), behind)).isEqualTo("#00ff00");
  }

  @Test
  void cornerDepthsLetSpritesCutThroughEachOtherUntilDepthIsCleared() {
    Pixels target = new Pixels(2, 1);
    Renderer renderer = new Renderer(target);
    Quad level = dot(GREEN).stretched(0, 0, 2, 1);
    renderer.draw(
        dot(RED)
            .withMaterial(SOLID)
            .withDepth(0)
            .withDepth(Corner.TOP_RIGHT, 1)
            .withDepth(Corner.BOTTOM_RIGHT, 1)
            .stretched(0, 0, 2, 1));
    renderer.draw(level);
    assertThat(target.argb()).containsExactly(RED, GREEN);
    renderer.clearDepth();
    renderer.draw(level);
    assertThat(target.argb()).containsExactly(GREEN, GREEN);
  }

  private static int[] smoothed(int width, int... row) {
    Pixels sheet = new Pixels(row.length, 1, row);
    Pixels target = new Pixels(width, 1);
    new Renderer(target, Sampling.SMOOTH)
        .draw(Sprite.of(sheet, sheet.bounds()).stretched(0, 0, width, 1));
    return target.argb();
  }

  @Test
  void smoothSamplingMixesNeighboursAndIsExactAtFullSize() {
    assertThat(smoothed(4, RED, BLUE)).containsExactly(RED, 0xffbf0040, 0xff4000bf, BLUE);
    assertThat(smoothed(3, RED, 0x010000ff, GREEN)).containsExactly(RED, 0x010000ff, GREEN);
  }

  @Test
  void smoothSamplingTakesNoColourFromClearPixels() {
    assertThat(smoothed(4, RED, 0x0000ff00)).containsExactly(RED, 0xbfff0000, 0x40ff0000, 0);
  }

  @Test
  void flatteningStacksLayersInOrderWithTheKeyClearedInEach() {
    Pixels image = picture("aaak", "aaak");
    Pixels flat =
        Flattening.flatten(
            image, List.of(picture("bbk"), picture("c.....", ".c....", "cccccc")), (int) 'k');
    assertThat(rowsOf(flat)).containsExactly("cba.", "aca.");
    assertThat(rowsOf(image)).containsExactly("aaak", "aaak");
  }

  @Test
  void flatteningBlendsATranslucentLayer() {
    Pixels flat =
        Flattening.flatten(Art.filled(1, 1, BLUE), List.of(Art.filled(1, 1, 0x80ff0000)), null);
    assertThat(flat.argb()).containsExactly(0xff80007f);
  }
}
