package framewalk.slicing;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.image.codec.CompactPixels;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.clips.CutSheet;
import framewalk.slicing.layout.LayoutChoice;
import framewalk.slicing.layout.LayoutClips;
import framewalk.slicing.layout.Regrouping;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RegroupingTest {
  /** Cells of 32×32, each with a block at the given x. */
  private static Optional<Regrouping> regrouped(String name, int across, int... positions) {
    Pixels sheet = new Pixels(32 * across, 32 * ((positions.length + across - 1) / across));
    for (int i = 0; i < positions.length; i++) {
      sheet.fill(new Rect(i % across * 32 + positions[i], i / across * 32 + 4, 14, 20), 0xff336699);
    }
    return Regrouping.of(
        LayoutClips.of(CutSheet.of(Picture.of(sheet), Grid.of(32, 32)), LayoutChoice.ROWS, name),
        CompactPixels.of(sheet),
        name);
  }

  private static List<String> summary(Optional<Regrouping> found) {
    return found.stream()
        .flatMap(each -> each.clips().stream())
        .map(clip -> clip.name() + ":" + clip.frames().size())
        .toList();
  }

  @Test
  void rowsThatRunOnAreOneAnimation() {
    assertThat(summary(regrouped("slide", 4, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)))
        .containsExactly("slide:10");
  }

  @Test
  void rowsThatEachComeRoundAreLeftAlone() {
    assertThat(regrouped("two", 4, 0, 1, 2, 1, 12, 13, 14, 13)).isEmpty();
  }

  @Test
  void aPoseWithNoTwinInFrontOfACycleIsAnIdle() {
    assertThat(summary(regrouped("hero_run", 5, 12, 0, 2, 4, 2)))
        .containsExactly("run:4", "idle:1");
    assertThat(regrouped("hero_run", 6, 0, 2, 4, 6, 4, 2)).isEmpty();
  }

  @Test
  void onlyRowsThatEndShortAreJoinedUnasked() {
    assertThat(regrouped("slide", 4, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9).orElseThrow().sure()).isTrue();
    assertThat(regrouped("slide", 4, 0, 1, 2, 3, 4, 5, 6, 7).orElseThrow().sure()).isFalse();
  }
}
