package framewalk.formats.texturepacker;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PackedClips;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Look;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTripTest {
  private static final ExportOptions PAGED = ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 32);

  @Property(tries = 40, seed = "6")
  void exportAndImportKeepWhatIsSeenAndWhatTheGameIsTold(
      @ForAll long seed, @ForAll boolean trim, @ForAll @IntRange(min = 24, max = 96) int maxSize)
      throws IOException {
    Specimen specimen = Specimen.random(seed);
    ExportOptions options =
        ExportOptions.DEFAULT.with(PackedClips.TRIM, trim).with(PackedClips.MAX_SIZE, maxSize);
    Path folder = Files.createTempDirectory("atlas");
    try {
      specimen.export(PhaserExport::export, options, folder);
      specimen.export(PixiExport::export, options, folder);
      for (String file : List.of("hero.phaser.json", "hero.anims.json", "hero.pixi.json")) {
        assertSameShow(specimen, folder.resolve(file));
      }
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  @Test
  void anyPageOfAPixiExportOpensAllOfIt(@TempDir Path folder) {
    Specimen.showcase().export(PixiExport::export, PAGED, folder);

    assertSameShow(Specimen.showcase(), folder.resolve("hero.pixi3.json"));
  }

  @Test
  void namesComeBackAsText(@TempDir Path folder) {
    Specimen.awkward().export(PixiExport::export, ExportOptions.DEFAULT, folder);

    assertSameShow(Specimen.awkward(), folder.resolve("hero.pixi.json"));
  }

  @Test
  void pixiKeepsAdditiveBlending(@TempDir Path folder) {
    Specimen plain = Specimen.random(1);
    Look glow = Look.PLAIN.withBlend(Blend.ADD);
    new Specimen(plain.document().withEachClip(clip -> clip.withLook(glow)), plain.sheet())
        .export(PixiExport::export, ExportOptions.DEFAULT, folder);

    assertThat(
            Show.read(new TexturePackerReader(), folder.resolve("hero.pixi.json"))
                .clip("walk")
                .look())
        .isEqualTo(glow);
  }

  private static void assertSameShow(Specimen specimen, Path file) {
    Show after = Show.read(new TexturePackerReader(), file);
    List<Clip> clips = specimen.document().clips();
    assertThat(after.document().clips())
        .map(Clip::name)
        .isEqualTo(clips.stream().map(Clip::name).toList());
    for (Clip clip : clips) {
      assertThat(after.steps(clip.name())).isEqualTo(specimen.show().steps(clip.name()));
      assertThat(after.clip(clip.name()).mode().loop()).isEqualTo(clip.mode().loop());
    }
  }
}
