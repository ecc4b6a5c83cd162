package framewalk.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import framewalk.formats.read.FormatReader;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Blend;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import framewalk.model.Heading;
import framewalk.model.Look;
import framewalk.model.Point;
import framewalk.render.FrameGeometry;
import framewalk.render.Pixels;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.Damage;
import framewalk.testing.RealData;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold for each format that spells clips out as regions. */
public abstract class RegionAtlasTestCase {
  @TempDir protected Path folder;

  protected abstract FormatReader reader();

  protected abstract ExportResult export(ExportRequest request);

  protected abstract String extension();

  protected Imported read(byte[] content) {
    Path file = folder.resolve("sample." + extension());
    StagedWrite.save(file, content);
    SourceFile source = new SourceFile(file);
    assertThat(reader().recognises(source)).isTrue();
    return reader().read(source);
  }

  protected Imported read(String text) {
    return read(text.getBytes(StandardCharsets.UTF_8));
  }

  protected Show example(String path) {
    return Show.read(reader(), RealData.path("imports/" + path));
  }

  /** The clip's full frames, with 0 for every clear pixel. */
  protected static List<List<Integer>> fullFrames(Show show, Clip clip) {
    return IntStream.range(0, clip.frames().size())
        .mapToObj(
            i -> visible(show.draw(clip, i, FrameGeometry.fullBounds(clip, clip.frames().get(i)))))
        .toList();
  }

  private static List<Integer> visible(Pixels pixels) {
    return Arrays.stream(pixels.argb())
        .map(color -> color >>> 24 == 0 ? 0 : color)
        .boxed()
        .toList();
  }

  protected void assertIsTheSevenFrames(Show show) {
    assertThat(show.document().clips()).hasSize(1);
    assertThat(fullFrames(show, show.document().clips().get(0)))
        .isEqualTo(
            IntStream.rangeClosed(1, 7)
                .mapToObj(
                    i -> visible(Art.read(RealData.path("imports/frames/seven/" + i + ".png"))))
                .toList());
  }

  protected void assertComesBack(Specimen specimen, ExportOptions packing) {
    specimen.export(this::export, packing, folder);
    Path file = folder.resolve("hero." + extension());
    Show back = Show.read(reader(), file);

    assertThat(reader().read(new SourceFile(file)).warnings()).isEmpty();
    assertThat(back.document().clips()).hasSameSizeAs(specimen.document().clips());
    for (Clip clip : specimen.document().clips()) {
      assertThat(back.steps(clip.name())).isEqualTo(specimen.show().steps(clip.name()));
      assertThat(back.clip(clip.name()))
          .returns(clip.fps(), Clip::fps)
          .returns(clip.mode(), Clip::mode)
          .returns(clip.facing(), Clip::facing)
          .returns(clip.heading(), Clip::heading)
          .returns(clip.velocity(), Clip::velocity)
          .returns(clip.look().blend(), other -> other.look().blend())
          .returns(clip.frames().size(), other -> other.frames().size());
    }
  }

  protected abstract int smallestPage();

  @Test
  void randomClipsComeBackFromAnExport() {
    Random random = new Random(6);
    for (int seed = 0; seed < 40; seed++) {
      int maxSize = smallestPage() + random.nextInt(64);
      assertComesBack(
          Specimen.random(seed),
          Specimen.packing(
              random.nextBoolean(),
              random.nextInt(3),
              random.nextInt(2),
              maxSize,
              random.nextBoolean()));
    }
  }

  @Test
  void everyModeAndAwkwardNamesComeBack() {
    assertComesBack(Specimen.showcase(), ExportOptions.DEFAULT);
    assertComesBack(Specimen.awkward(), ExportOptions.DEFAULT);
  }

  @Test
  void unevenHoldsFacingVelocityAndBlendComeBackExactly() {
    Specimen base = Specimen.showcase();
    Clip clip =
        base.document()
            .clips()
            .get(0)
            .withName("bell\7")
            .withFps(1000 / 83.0)
            .withEachFrame(frame -> frame.withHold(Math.sqrt(frame.hold())))
            .withHeading(Heading.UP_LEFT)
            .withVelocity(new Point(-12.5, 0))
            .withLook(Look.PLAIN.withBlend(Blend.ADD));

    assertComesBack(
        new Specimen(Document.of(base.document().sheets(), List.of(clip)), base.sheet()),
        ExportOptions.DEFAULT);
  }

  private String exportedText() {
    List<ExportResult.Output> files =
        export(Specimen.random(3).request(ExportOptions.DEFAULT)).files();
    return new String(files.get(files.size() - 1).content().get(), StandardCharsets.UTF_8);
  }

  @Test
  void theWayThatAnEditorSavesItChangesNothing() {
    String text = exportedText();
    Imported plain = read(text);

    assertThat(read("\uFEFF\r\n" + text.replace("\n", " \t\r\n\r\n"))).isEqualTo(plain);
    assertThat(read(text.getBytes(StandardCharsets.UTF_16))).isEqualTo(plain);
  }

  @Test
  void damageEndsInADocumentOrAMessageAndPrintsNothing() throws IOException {
    byte[] whole = exportedText().getBytes(StandardCharsets.UTF_8);
    Random random = new Random(7);
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream standardError = System.err;
    System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      for (int round = 0; round < 300; round++) {
        Path file = Files.write(folder.resolve("damaged"), Damage.to(whole, random));
        Throwable problem = catchThrowable(() -> reader().read(new SourceFile(file)));
        if (problem != null) {
          assertThat(problem).isInstanceOf(FramewalkException.class);
        }
      }
    } finally {
      System.setErr(standardError);
    }
    assertThat(printed.size()).isZero();
  }
}
