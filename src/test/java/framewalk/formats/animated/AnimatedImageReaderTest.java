package framewalk.formats.animated;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.image.ImageFiles;
import framewalk.image.codec.CompactPixels;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Pages;
import framewalk.testing.RealData;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimatedImageReaderTest {
  private static final int GREEN = 0xff00ff00;

  private final AnimatedImageReader reader = new AnimatedImageReader();

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void exportThenImportKeepsPicturesTimingAndLooping(AnimatedExportTest.Format format)
      throws IOException {
    for (long seed = 0; seed < 12; seed++) {
      Specimen specimen = Specimen.random(seed);
      List<ExportResult.Output> files = format.export(specimen, ExportOptions.DEFAULT).files();
      for (int i = 0; i < files.size(); i++) {
        Clip clip = specimen.document().clips().get(i);
        Path file = Files.write(folder.resolve(files.get(i).name()), files.get(i).content().get());
        List<Show.Step> wanted = specimen.show().seen(clip.name());
        if (wanted.size() == 1) {
          continue;
        }
        Show read = Show.read(reader, file);
        // A picture has no hotspot, so it is put back where the export had it.
        Rect bounds = FrameGeometry.clipBounds(clip);
        Clip placed = read.clip(clip.name()).withHotspot(new Point(-bounds.x(), -bounds.y()));
        Document document = Document.of(read.document().sheets(), List.of(placed));

        assertThat(new Show(document, read.pictures()).seen(clip.name()))
            .as("seed %d", seed)
            .isEqualTo(wanted);
        assertThat(placed.mode().loop()).isEqualTo(clip.mode().loop());
      }
    }
  }

  @Test
  void aRateThatIsNoWholeMillisecondsComesBackWhole() {
    Frame frame = Frame.of(new Rect(0, 0, 16, 16));
    Clip clip = Clip.of("a", List.of(frame, frame, frame.withHold(7))).withFps(60);
    new Specimen(Clips.documentOf(clip), Specimen.showcase().sheet())
        .export(ApngExport::export, ExportOptions.DEFAULT, folder);

    Clip read = Show.read(reader, folder.resolve("a.png")).clip("a");

    assertThat(read.fps()).isEqualTo(60);
    assertThat(read.frames()).extracting(Frame::hold).containsExactly(1.0, 1.0, 7.0);
  }

  @Test
  void aSinglePictureIsLeftToBeSliced() throws IOException {
    assertThat(reader.recognises(gif("", 5))).isFalse();
    assertThat(
            reader.recognises(
                new SourceFile(Art.write(folder.resolve("a.png"), Art.numbered(4, 4)))))
        .isFalse();
  }

  @Test
  void delaysThatBrowsersSlowDownAreATenthOfASecond() throws IOException {
    Clip clip = Show.read(reader, gif("", 0, 1, 2, 300).path()).clip("Blink");

    assertThat(Schedule.of(clip).durationsMs()).containsExactly(100.0, 100.0, 20.0, 3000.0);
    assertThat(clip.frames()).extracting(Frame::page).containsExactly(0, 1, 2, 3);
    assertThat(clip.mode().loop()).isFalse();
  }

  @Test
  void aCountOfRepeatsPlaysOnceWithAWarning() throws IOException {
    Imported imported = reader.read(gif("!\377\13NETSCAPE2.0\3\1\2\0\0", 5, 5));

    assertThat(imported.document().clips().get(0).mode().loop()).isFalse();
    assertThat(imported.warnings()).singleElement().asString().contains("plays 3 times");
  }

  @Test
  void anInterlacedAnimationHasItsRowsInOrder() throws IOException {
    Show show = Show.read(reader, gif("", 5, 5).path());

    assertThat(show.steps("Blink").get(1).pixels())
        .containsExactly(0xff000000, 0xff000001, 0xff000002, 0xff000003);
  }

  @Test
  void everyExampleOpensAndPlays() throws IOException {
    for (String kind : List.of("imports/gif", "imports/apng")) {
      try (Stream<Path> files = Files.walk(RealData.path(kind))) {
        List<Path> animations =
            files
                .filter(Files::isRegularFile)
                .filter(file -> ImageFiles.pageCount(file) > 1)
                .toList();
        assertThat(animations).isNotEmpty();
        for (Path file : animations) {
          assertThat(Show.read(reader, file).steps(new SourceFile(file).stem()))
              .hasSize(ImageFiles.pageCount(file));
        }
      }
    }
  }

  /** These files are made to end in plain green when their frames are composed rightly. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "blend/blend_op_over",
        "blend/blend_op_source_solid",
        "dispose/dispose_op_none_region",
        "dispose/dispose_op_previous_region"
      })
  void realAnimatedPngsEndAsTheyShould(String name) {
    List<Pixels> pages =
        Pages.all(RealData.path("imports/apng/" + name + ".png")).stream()
            .map(CompactPixels::whole)
            .toList();

    assertThat(pages.get(pages.size() - 1).argb()).containsOnly(GREEN);
  }

  /** Interlaced frames of 1×4, whose rows are stored in the order 0, 2, 1, 3. */
  private SourceFile gif(String extension, int... delays) throws IOException {
    StringBuilder gif = new StringBuilder("GIF89a\1\0\4\0\201\0\0" + "\0\0\0\0\0\1\0\0\2\0\0\3");
    gif.append(extension);
    for (int delay : delays) {
      gif.append("!\371\4\0").append((char) (delay & 0xff)).append((char) (delay >> 8));
      gif.append("\0\0,\0\0\0\0\1\0\4\0\100").append("\7\6\200\0\2\1\3\201\0");
    }
    return new SourceFile(Files.writeString(folder.resolve("Blink.GIF"), gif + ";", ISO_8859_1));
  }
}
