package framewalk.formats.animated;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ClipCanvas;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Clips;
import framewalk.testing.Specimen;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GifColorsTest {
  private static final int SIDE = 200;

  /** Noise fills the compressor's table many times over, and the flat band keeps a full one on. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 16, 127, 128, 255})
  void upTo255ColoursAreExact(int count) {
    Random random = new Random(count);
    Pixels sheet = new Pixels(2 * SIDE, SIDE);
    Arrays.setAll(sheet.argb(), i -> i % 7 == 0 ? 0 : 0xff000000 + random.nextInt(count));
    sheet.fill(new Rect(0, 120, 2 * SIDE, 40), 0xff000000);

    Film film = Film.of(export(sheet, ExportOptions.DEFAULT).files().get(0));

    assertThat(film.at(50).argb()).isEqualTo(sheet.crop(new Rect(0, 0, SIDE, SIDE)).argb());
    assertThat(film.at(150).argb()).isEqualTo(sheet.crop(new Rect(SIDE, 0, SIDE, SIDE)).argb());
  }

  @Test
  void manyColoursStayCloseAndWhatStandsStillDoesNotShimmer() {
    Pixels sheet = new Pixels(2 * SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        sheet.set(x, y, 0xff000000 | x << 16 | y << 8);
        sheet.set(SIDE + x, y, sheet.get(x, y) | (y < 20 ? 0 : 200));
      }
    }

    Film film = Film.of(export(sheet, ExportOptions.DEFAULT).files().get(0));

    Rect still = new Rect(0, 0, SIDE, 20);
    assertThat(film.at(150).crop(still).argb()).isEqualTo(film.at(50).crop(still).argb());
    int[] wanted = sheet.crop(new Rect(SIDE, 0, SIDE, SIDE)).argb();
    int[] shown = film.at(150).argb();
    IntSummaryStatistics errors =
        IntStream.range(0, shown.length).map(i -> gap(shown[i], wanted[i])).summaryStatistics();
    // 255 equal squares over these two planes of colour would each be about 17 levels wide.
    assertThat(errors.getAverage()).isLessThan(7);
    assertThat(errors.getMax()).isLessThan(20);
  }

  @Test
  void softPixelsBecomeSolidOrClearWithOneWarning() {
    ExportResult result = export(softEdge(), ExportOptions.DEFAULT);

    assertThat(firstPixels(result)).containsExactly(0, 0, 0xffff0000, 0xffff0000);
    assertThat(result.warnings()).singleElement().asString().contains("matte", "background");
  }

  @Test
  void aMatteShowsOnlyThroughSoftPixels() {
    ExportResult result =
        export(softEdge(), ExportOptions.DEFAULT.with(GifExport.MATTE, 0xff0000ff));

    assertThat(firstPixels(result)).containsExactly(0, 0xff4000bf, 0xffc0003f, 0xffff0000);
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void aBackgroundShowsThroughClearPixelsToo() {
    ExportResult result =
        export(softEdge(), ExportOptions.DEFAULT.with(ClipCanvas.BACKGROUND, 0xff0000ff));

    assertThat(firstPixels(result)).containsExactly(0xff0000ff, 0xff4000bf, 0xffc0003f, 0xffff0000);
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void anApngKeepsSoftPixels() {
    ExportResult result = ApngExport.export(request(softEdge(), ExportOptions.DEFAULT));

    assertThat(firstPixels(result)).containsExactly(0, 0x40ff0000, 0xc0ff0000, 0xffff0000);
    assertThat(result.warnings()).isEmpty();
  }

  private static Pixels softEdge() {
    return new Pixels(8, 1, new int[] {0xff0000, 0x40ff0000, 0xc0ff0000, 0xffff0000, 0, 0, 0, 0});
  }

  private static int[] firstPixels(ExportResult result) {
    return Film.of(result.files().get(0)).at(0).argb();
  }

  private static int gap(int one, int other) {
    int gap = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      gap = Math.max(gap, Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)));
    }
    return gap;
  }

  private static ExportResult export(Pixels sheet, ExportOptions options) {
    return GifExport.export(request(sheet, options));
  }

  /** The sheet's two halves are the frames. */
  private static ExportRequest request(Pixels sheet, ExportOptions options) {
    Rect left = new Rect(0, 0, sheet.width() / 2, sheet.height());
    Clip clip = Clip.of("a", List.of(Frame.of(left), Frame.of(left.moved(left.width(), 0))));
    return new Specimen(Clips.documentOf(clip), sheet).request(options);
  }
}
