package framewalk.formats.write;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.model.Clip;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PackedClipsTest {
  @Property(tries = 150, seed = "5")
  void everyFrameCutBackOutShowsAsItsSourceDoes(
      @ForAll long seed,
      @ForAll boolean trim,
      @ForAll @IntRange(max = 3) int padding,
      @ForAll @IntRange(max = 2) int extrude,
      @ForAll @IntRange(min = 32, max = 128) int maxSize,
      @ForAll boolean powerOfTwo) {
    Specimen specimen = Specimen.random(seed);
    ExportOptions packing = Specimen.packing(trim, padding, extrude, maxSize, powerOfTwo);

    assertSameShow(specimen, packing);
  }

  @Test
  void blankFramesAndFractionalHotspotsStayInPlace() {
    assertSameShow(Specimen.showcase(), ExportOptions.DEFAULT);
  }

  private static void assertSameShow(Specimen specimen, ExportOptions options) {
    PackedClips packed = PackedClips.of(specimen.request(options));
    List<Picture> pages = packed.pages().stream().map(Picture::of).toList();
    Show after = new Show(packed.document(), frame -> Optional.of(pages.get(frame.sheet())));
    for (Clip clip : specimen.document().clips()) {
      assertThat(after.steps(clip.name())).isEqualTo(specimen.show().steps(clip.name()));
    }
  }
}
