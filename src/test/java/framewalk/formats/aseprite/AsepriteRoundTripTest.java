package framewalk.formats.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.aseprite.sheet.AsepriteJsonReader;
import framewalk.formats.read.SourceFile;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PackedClips;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.testing.Art;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AsepriteRoundTripTest {
  @TempDir Path folder;

  private void assertComesBack(Specimen specimen, ExportOptions packing) {
    specimen.export(AsepriteExport::export, packing, folder);

    Path file = folder.resolve("hero.json");
    Show back = Show.read(new AsepriteJsonReader(), file);
    assertThat(new AsepriteJsonReader().read(new SourceFile(file)).warnings()).isEmpty();
    assertThat(back.document().clips()).hasSameSizeAs(specimen.document().clips());
    for (Clip clip : specimen.document().clips()) {
      assertThat(back.steps(clip.name())).isEqualTo(specimen.show().steps(clip.name()));
      assertThat(back.clip(clip.name()).mode().loop()).isEqualTo(clip.mode().loop());
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void picturesTimesEventsBoxesAndPointsComeBack(long seed) {
    assertComesBack(
        Specimen.random(seed), ExportOptions.DEFAULT.with(PackedClips.TRIM, seed % 2 == 0));
  }

  @Test
  void everyModeFlipAndBlankComesBack() {
    assertComesBack(Specimen.showcase(), ExportOptions.DEFAULT.with(PackedClips.TRIM, true));
  }

  @Test
  void awkwardNamesComeBack() {
    assertComesBack(Specimen.awkward(), ExportOptions.DEFAULT);
  }

  @Test
  void marksThatShareANameWithEachOtherOrThePivotComeBack() {
    Frame frame =
        Frame.of(new Rect(0, 0, 4, 4))
            .withBoxes(List.of(new Box("pivot", 0, 0, 1, 1), new Box("pivot", 1, 1, 2, 2)))
            .withPoints(List.of(new NamedPoint("pivot", new Point(3, 3))));
    Document document =
        Document.of(List.of(Sheet.of("sheet.png")), List.of(Clip.of("walk", List.of(frame))));

    assertComesBack(new Specimen(document, Art.numbered(4, 4)), ExportOptions.DEFAULT);
  }
}
