package framewalk.render;

import static framewalk.testing.Art.picture;
import static framewalk.testing.Art.rowsOf;
import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.testing.Art;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacingTest {
  private static final Pixels SHEET = picture("#####", "#abc#", "#def#", "#####");
  private static final Sprite SPRITE = Sprite.of(SHEET, new Rect(1, 1, 3, 2));

  private static List<String> drawn(int width, int height, Quad quad) {
    Pixels target = new Pixels(width, height);
    new Renderer(target).draw(quad);
    return rowsOf(target);
  }

  @Test
  void theHotspotLandsOnThePoint() {
    assertThat(drawn(5, 3, SPRITE.withHotspot(new Point(1, 2)).at(2, 3)))
        .containsExactly(".....", ".abc.", ".def.");
  }

  @Test
  void whatLeavesTheTargetIsCutOff() {
    assertThat(drawn(3, 2, SPRITE.at(-1, 1))).containsExactly("...", "bc.");
    assertThat(drawn(2, 1, SPRITE.at(1e12, -1e12, 1, 1, 1))).containsExactly("..");
  }

  @Test
  void anAreaThatLeavesTheSheetIsClearThere() {
    assertThat(drawn(4, 2, Sprite.of(picture("ab"), new Rect(-1, 0, 4, 2)).at(0, 0)))
        .containsExactly(".ab.", "....");
  }

  @Test
  void rotationIsClockwiseAboutTheHotspot() {
    assertThat(drawn(3, 3, SPRITE.at(2, 0, Math.PI / 2, 1, 1)))
        .containsExactly("da.", "eb.", "fc.");
  }

  @Test
  void eachAxisIsScaledBeforeTheRotation() {
    assertThat(drawn(6, 2, SPRITE.at(0, 0, 0, 2, 1))).containsExactly("aabbcc", "ddeeff");
    assertThat(drawn(4, 3, SPRITE.at(4, 0, Math.PI / 2, 1, 2)))
        .containsExactly("ddaa", "eebb", "ffcc");
  }

  @Test
  void aVerticalScaleOfZeroIsTheHorizontalOneForTheBoundingBoxToo() {
    assertThat(SPRITE.at(10, 20, 0, 2, 0).boundingBox()).isEqualTo(new BoundingBox(10, 20, 16, 24));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, Double.NaN, Double.POSITIVE_INFINITY})
  void aScaleThatMakesNoShapeDrawsNothing(double scale) {
    assertThat(drawn(2, 2, SPRITE.at(0, 0, 0, scale, scale))).containsOnly("..");
  }

  @Test
  void stretchingIgnoresTheHotspotAndMayMirror() {
    Sprite sprite = SPRITE.withHotspot(new Point(9, 9));
    assertThat(drawn(7, 2, sprite.stretched(1, 0, 7, 2))).containsExactly(".aabbcc", ".ddeeff");
    assertThat(drawn(3, 2, sprite.stretched(3, 2, 0, 0))).containsExactly("fed", "cba");
  }

  @Test
  void fourCornersCanShearTheSprite() {
    Quad quad =
        SPRITE.mapped(new Point(-0.5, 0), new Point(2.5, 0), new Point(4.5, 2), new Point(1.5, 2));
    assertThat(drawn(4, 2, quad)).containsExactly("abc.", ".def");
  }

  @Property(seed = "1", tries = 200)
  void quadsThatShareEdgesCoverEachPixelOnce(
      @ForAll("halfPixels") double x, @ForAll("halfPixels") double y) {
    Sprite glass = Sprite.of(Art.filled(2, 2, 0x80ffffff), new Rect(0, 0, 2, 2));
    List<Point> rim =
        List.of(
            new Point(0, 0),
            new Point(8, 0),
            new Point(16, 0),
            new Point(16, 8),
            new Point(16, 16),
            new Point(8, 16),
            new Point(0, 16),
            new Point(0, 8));
    Pixels target = new Pixels(16, 16);
    for (int i = 0; i < 8; i += 2) {
      new Renderer(target)
          .draw(glass.mapped(rim.get(i), rim.get(i + 1), new Point(x, y), rim.get((i + 7) % 8)));
    }
    assertThat(target.argb()).containsOnly(0x80ffffff);
  }

  @Provide
  Arbitrary<Double> halfPixels() {
    return Arbitraries.integers().between(9, 23).map(halves -> halves / 2.0);
  }

  @ParameterizedTest
  @CsvSource({"true, false, cba, fed", "false, true, def, abc", "true, true, fed, cba"})
  void flipsMirrorThePicture(boolean x, boolean y, String top, String bottom) {
    assertThat(drawn(3, 2, SPRITE.withFlip(new Flip(x, y, false)).at(0, 0)))
        .containsExactly(top, bottom);
  }

  @Test
  void onAHalfPixelEveryPixelStillShowsOnceHoweverTheSpriteIsFlippedOrTurned() {
    for (int flips = 0; flips < 4; flips++) {
      for (int turns = 0; turns < 4; turns++) {
        Sprite sprite = SPRITE.withFlip(new Flip(flips % 2 == 1, flips > 1, false));
        assertThat(drawn(9, 9, sprite.at(4.5, 4.5, turns * Math.PI / 2, 1, 1)))
            .as("%s, %d quarter turns", sprite.flip(), turns)
            .isEqualTo(drawn(9, 9, sprite.at(4, 4, turns * Math.PI / 2, 1, 1)));
      }
    }
  }

  @Test
  void aFlipThatTakesTheHotspotLeavesTheFeetWhereTheyStood() {
    Pixels sheet = picture(".......ab" + ".".repeat(23));
    Sprite right = Sprite.of(sheet, sheet.bounds()).withHotspot(new Point(8, 1));
    Sprite left = right.withFlip(Flip.NONE.withX(true));
    assertThat(left.hotspot().x()).isEqualTo(24);
    assertThat(drawn(4, 1, right.at(2, 1))).containsExactly(".ab.");
    assertThat(drawn(4, 1, left.at(2, 1))).containsExactly(".ba.");
    assertThat(left.withFlip(Flip.NONE).hotspot().x()).isEqualTo(8);
    assertThat(right.withFlip(new Flip(true, false, false)).hotspot().x()).isEqualTo(8);
  }

  @Test
  void anotherSheetOfAnySizeShowsTheSamePixelRectangle() {
    assertThat(drawn(3, 2, SPRITE.withSheet(picture("........", ".uvw....", ".xyz....")).at(0, 0)))
        .containsExactly("uvw", "xyz");
    assertThat(SPRITE.sheet()).isSameAs(SHEET);
  }

  @Test
  void anotherAreaHasItsOwnSizeOrKeepsTheOldOne() {
    Rect column = new Rect(2, 1, 1, 2);
    assertThat(drawn(3, 2, SPRITE.withArea(column).at(0, 0))).containsExactly("b..", "e..");
    assertThat(drawn(3, 2, SPRITE.withAreaKeepingSize(column).at(0, 0)))
        .containsExactly("bbb", "eee");
  }

  @ParameterizedTest
  @CsvSource({"0, abc def", "90, da eb fc", "180, fed cba", "270, cf be ad"})
  void aTrimmedAndTurnedFrameShowsUprightInItsFullFrameAndFlipsWithIt(int rotation, String stored) {
    Pixels sheet = picture(stored.split(" "));
    Frame frame = Frame.of(sheet.bounds()).withRotation(rotation).withTrim(new Rect(2, 1, 6, 3));
    Clip clip = Clip.of("clip", List.of(frame)).withHotspot(new Point(1, 3));
    assertThat(drawn(6, 3, Sprite.of(sheet, clip, frame).at(1, 3)))
        .containsExactly("......", "..abc.", "..def.");
    assertThat(
            drawn(
                6, 3, Sprite.of(sheet, clip.withFlip(new Flip(true, false, true)), frame).at(5, 3)))
        .containsExactly("......", ".cba..", ".fed..");
    assertThat(
            drawn(
                6,
                3,
                Sprite.of(sheet, clip.withFlip(new Flip(false, true, false)), frame).at(1, 3)))
        .containsExactly("..def.", "..abc.", "......");
  }

  @Test
  void aFractionalHotspotIsRoundedAfterTheFlip() {
    Clip clip = clipOf(1).withHotspot(new Point(2.5, -0.5));
    assertThat(FrameGeometry.clipBounds(clip)).isEqualTo(new Rect(-3, 0, 8, 8));
    assertThat(FrameGeometry.clipBounds(clip.withFlip(Flip.NONE.withX(true))))
        .isEqualTo(new Rect(-6, 0, 8, 8));
  }

  @ParameterizedTest
  @EnumSource(Sampling.class)
  void noNeighbourBleedsIn(Sampling sampling) {
    Sprite sprite = Sprite.of(picture("####", "#aa#", "#aa#", "####"), new Rect(1, 1, 2, 2));
    for (int step = 0; step < 24; step++) {
      Pixels target = new Pixels(40, 40);
      new Renderer(target, sampling).draw(sprite.at(20.3, 19.5, step * Math.PI / 12, 5.7, -3.3));
      assertThat(String.join("", rowsOf(target))).matches("[.a]+").contains("a");
    }
  }
}
