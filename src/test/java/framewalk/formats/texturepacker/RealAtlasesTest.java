package framewalk.formats.texturepacker;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.RealData;
import framewalk.testing.Show;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealAtlasesTest {
  private static Show open(String file) {
    return Show.read(new TexturePackerReader(), RealData.path("imports/texturepacker/" + file));
  }

  private static List<String> outline(Show show) {
    return show.document().clips().stream()
        .map(clip -> clip.name() + " " + clip.frames().size())
        .toList();
  }

  @Test
  void rotatedAndTrimmedFramesEqualThePicturesThatWerePacked() {
    Show seven = open("seven/atlas-test.json");
    Clip clip = seven.clip("atlas-test");

    assertThat(clip.frames()).hasSize(7);
    for (int i = 0; i < 7; i++) {
      Pixels expected = Art.read(RealData.path("imports/frames/seven/" + (i + 1) + ".png"));
      Rect full = FrameGeometry.fullBounds(clip, clip.frames().get(i));
      assertThat(full.size()).isEqualTo(expected.size());
      assertThat(visible(seven.draw(clip, i, full))).isEqualTo(visible(expected));
    }
  }

  @Test
  void pixisAnimationsAndAnchorsAreKeptAndItsScaleChangesNoRectangle() {
    Show star = open("star/building1.json");

    assertThat(outline(star)).containsExactly("star 4", "goldmine_10_5 1");
    assertThat(star.clip("star").hotspot()).isEqualTo(new Point(16, 16));
    assertThat(star.clip("star").frames().get(0).area()).isEqualTo(new Rect(98, 33, 29, 28));
  }

  @ParameterizedTest
  @ValueSource(strings = {"multi-pack-0.json", "multi-pack-1.json"})
  void eitherFileOfAPackOpensBoth(String file) {
    Show pack = open("multi-pack/" + file);

    assertThat(outline(pack)).containsExactly("star 4", "goldmine_10_5 1");
    assertThat(pack.document().sheets()).hasSize(2);
  }

  @Test
  void anArrayIsGroupedByNameAndStandsOnItsPivots() {
    Show platformer = open("platformer/texture.json");

    assertThat(outline(platformer)).contains("walk 11", "coin 1", "fly_dead 1");
    assertThat(platformer.clip("walk").hotspot()).isEqualTo(new Point(37.5, 96));
  }

  @Test
  void aMultiAtlasInPackingOrderIsSortedIntoClips() {
    assertThat(outline(open("phaser3/player.json")))
        .containsExactlyInAnyOrder("Idle 18", "Running 12", "Jump Start 6", "Jump Loop 6");
  }

  private static int[] visible(Pixels pixels) {
    return Arrays.stream(pixels.argb()).map(color -> color >>> 24 == 0 ? 0 : color).toArray();
  }
}
