package framewalk.formats.hge;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ExportOptions;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Look;
import framewalk.model.TintMode;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HgeRoundTripTest {
  @TempDir Path folder;

  static LongStream seeds() {
    return new Random(6).longs(40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void exportThenImportKeepsWhatIsSeenAndTheLook(long seed) {
    Random random = new Random(seed);
    Specimen plain = Specimen.random(seed);
    Specimen specimen =
        new Specimen(
            plain.document().withEachClip(clip -> clip.withLook(randomLook(random))),
            plain.sheet());
    ExportOptions packing =
        Specimen.packing(
            random.nextBoolean(),
            random.nextInt(4),
            0,
            256 + random.nextInt(99),
            random.nextBoolean());

    specimen.export(HgeExport::export, packing, folder);

    Show after = Show.read(new HgeReader(), folder.resolve("hero.res"));
    for (Clip clip : specimen.document().clips()) {
      assertThat(after.seen(clip.name())).isEqualTo(specimen.show().seen(clip.name()));
      assertThat(after.clip(clip.name()).look()).isEqualTo(clip.look());
      assertThat(after.clip(clip.name()).mode().loop()).isEqualTo(clip.mode().loop());
    }
  }

  @Test
  void namesStayText() {
    Specimen.awkward().export(HgeExport::export, ExportOptions.DEFAULT, folder);

    assertThat(Show.read(new HgeReader(), folder.resolve("hero.res")).document().clips())
        .extracting(Clip::name)
        .containsExactlyElementsOf(
            Specimen.AWKWARD_NAMES.stream().map(name -> name.replaceAll("[\"\n]", "_")).toList());
  }

  private static Look randomLook(Random random) {
    return new Look(
        TintMode.values()[random.nextInt(2)],
        random.nextBoolean() ? null : random.nextInt(),
        Blend.values()[random.nextInt(2)],
        random.nextDouble());
  }
}
