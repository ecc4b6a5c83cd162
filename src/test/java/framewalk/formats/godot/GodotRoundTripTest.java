package framewalk.formats.godot;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.godot.read.GodotReader;
import framewalk.formats.read.SourceFile;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PackedClips;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Facing;
import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import framewalk.model.Look;
import framewalk.model.Point;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GodotRoundTripTest {
  private static Show reread(Specimen specimen, ExportOptions options, Path folder, String file) {
    specimen.export(GodotExport::export, options, folder);
    return Show.read(new GodotReader(), folder.resolve(file));
  }

  private static void assertPlaysAlike(Show read, Specimen specimen) {
    assertThat(read.document().clips()).hasSameSizeAs(specimen.document().clips());
    for (Clip clip : specimen.document().clips()) {
      assertThat(read.steps(clip.name())).isEqualTo(specimen.show().steps(clip.name()));
      assertThat(read.clip(clip.name()).mode().loop()).isEqualTo(clip.mode().loop());
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyClipsComeBackWithTheirPixelsTimesAndMarks(long seed, @TempDir Path folder) {
    Specimen specimen = Specimen.random(seed);
    ExportOptions packing =
        ExportOptions.DEFAULT
            .with(PackedClips.TRIM, seed % 2 == 0)
            .with(PackedClips.MAX_SIZE, seed % 3 == 0 ? 40 : 4096);
    String file = seed % 5 < 2 ? "hero.tscn" : "hero.tres";
    assertPlaysAlike(reread(specimen, packing, folder, file), specimen);
  }

  @Test
  void everyModeAndAwkwardNameComesBack(@TempDir Path folder) {
    for (Specimen specimen : List.of(Specimen.showcase(), Specimen.awkward())) {
      assertPlaysAlike(reread(specimen, ExportOptions.DEFAULT, folder, "hero.tscn"), specimen);
    }
  }

  @Test
  void facingVelocityAndLookComeBack(@TempDir Path folder) {
    Specimen showcase = Specimen.showcase();
    Look look = Look.PLAIN.withBlend(Blend.ADD).withZ(0.25);
    Document moving =
        showcase
            .document()
            .withEachClip(
                clip ->
                    clip.withHeading(Heading.UP_LEFT)
                        .withVelocity(new Point(-1.5, 2))
                        .withLook(look));
    Clip read =
        reread(new Specimen(moving, showcase.sheet()), ExportOptions.DEFAULT, folder, "hero.tres")
            .clip("odd");
    assertThat(read)
        .extracting(Clip::facing, Clip::heading, Clip::velocity, Clip::look)
        .containsExactly(Facing.LEFT, Heading.UP_LEFT, new Point(-1.5, 2), look);
  }

  @Test
  void damagedCopiesOfAnExportEndInADocumentOrAMessage(@TempDir Path folder) throws IOException {
    Specimen.random(3).export(GodotExport::export, ExportOptions.DEFAULT, folder);
    Random random = new Random(1);
    int refused = 0;
    for (int run = 0; run < 600; run++) {
      String text = Files.readString(folder.resolve(run % 3 == 0 ? "hero.tscn" : "hero.tres"));
      Path file = Files.writeString(folder.resolve("damaged.tres"), damaged(text, random));
      try {
        assertThat(new GodotReader().read(new SourceFile(file)).document().clips()).isNotEmpty();
      } catch (FramewalkException e) {
        assertThat(e.getMessage()).contains("; ");
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 599);
  }

  private static String damaged(String text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + 1 + random.nextInt(30));
    String syntax = "\"\\[](){},:;=-9e.\n";
    return text.substring(0, at)
        + switch (random.nextInt(4)) {
          case 0 -> "";
          case 1 -> text.substring(end);
          case 2 -> text.substring(at, end).repeat(20) + text.substring(at);
          default -> syntax.charAt(random.nextInt(syntax.length())) + text.substring(at + 1);
        };
  }
}
