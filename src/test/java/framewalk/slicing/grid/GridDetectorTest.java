package framewalk.slicing.grid;

import static framewalk.slicing.grid.Walkers.frames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GridDetectorTest {
  @ParameterizedTest
  @CsvSource({
    "32,32,8,1",
    "24,32,3,4",
    "37,53,6,5",
    "16,32,4,1",
    "20,20,1,6",
    "8,8,2,1",
    "16,16,1025,1"
  })
  void findsPlainGrids(int width, int height, int columns, int rows) {
    GridGuess guess = detect(frames(width, height, columns, rows).laid());

    assertThat(guess.grid()).isEqualTo(Grid.of(width, height));
    assertThat(guess.columns()).isEqualTo(columns);
    assertThat(guess.rows()).isEqualTo(rows);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"LOOSE", "FULL_BLEED"})
  void findsMostSheetsOfEveryKind(Kind kind) {
    Random random = new Random(1);
    Tally tally = new Tally();
    for (int i = 0; i < 10; i++) {
      KnownSheet sheet = kind.lay(frames(30 + i, 32, 6, 4), random);
      tally.add(sheet, detect(sheet));
    }

    assertThat(tally.right()).isGreaterThanOrEqualTo(0.7);
    assertThat(tally.offered()).isGreaterThanOrEqualTo(0.9);
  }

  @Test
  void findsTilesThatLeaveNoBackground() {
    Pixels water = new Pixels(5 * 24, 24);
    for (int y = 0; y < water.height(); y++) {
      for (int x = 0; x < water.width(); x++) {
        int wave = (int) (20 * Math.sin(x % 24 / 3.0 + y / 2.0 + x / 24 * 0.4));
        water.set(x, y, 0xFF204060 + (wave + x % 24 * 3 + y) * 0x000101);
      }
    }

    assertThat(GridDetector.detect(water, "").grid()).isEqualTo(Grid.of(24, 24));
  }

  @Test
  void isSureOfAClearSheet() {
    assertThat(detect(frames(32, 48, 4, 4).laid()).sure()).isTrue();
  }

  @Test
  void isNotSureOfLooseSprites() {
    assertThat(detect(Finishes.loose(frames(40, 40, 6, 3), new Random(1))).sure()).isFalse();
  }

  @Test
  void leavesCopiedEdgesOutOfTheFrames() {
    assertThat(detect(frames(32, 32, 5, 3).extruded(1)).grid())
        .isEqualTo(new Grid(32, 32, 1, 1, 2, 2));
  }

  @Test
  void leavesDrawnLinesOutOfTheFrames() {
    KnownSheet onWhite = Finishes.onBackground(frames(25, 30, 5, 3).laid(1, 1), 0xFFFFFF);

    GridGuess guess = detect(Finishes.ruled(onWhite, 0xFF000000));

    assertThat(guess.grid()).isEqualTo(new Grid(25, 30, 1, 1, 1, 1));
    assertThat(guess.colorKey()).hasValue(0xFFFFFF);
  }

  @Test
  void doesNotCountARowThatHoldsOnlyACaption() {
    GridGuess guess = detect(Finishes.captioned(frames(24, 24, 8, 3).laid(), 24, new Random(1)));

    assertThat(guess.grid()).isEqualTo(Grid.of(24, 24));
    assertThat(guess.rows()).isEqualTo(3);
  }

  @Test
  void blankFramesKeepTheirCells() {
    KnownSheet strip = frames(32, 32, 6, 1).laid();
    strip.pixels().fill(strip.truth().cell(2, 0), 0);
    strip.pixels().fill(strip.truth().cell(5, 0), 0);

    assertThat(detect(strip).grid()).isEqualTo(Grid.of(32, 32));
  }

  @Test
  void aFewSparePixelsBelongToNoFrame() {
    assertThat(detect(Finishes.extended(frames(32, 32, 3, 1).laid(), 4, 0)).grid())
        .isEqualTo(Grid.of(32, 32));
  }

  @Test
  void aSingleSpriteKeepsItsWholeCanvas() {
    KnownSheet sheet = Finishes.extended(frames(32, 32, 1, 1).laid(), 9, 32);

    assertThat(detect(sheet).grid()).isEqualTo(Grid.of(41, 64));
  }

  @ParameterizedTest
  @CsvSource({"1,1,0", "64,48,0", "1,1,-1", "64,48,-1", "16400,16,0"})
  void aBlankImageIsOneCell(int width, int height, int color) {
    Pixels pixels = new Pixels(width, height);
    pixels.fill(pixels.bounds(), color);

    GridGuess guess = GridDetector.detect(pixels, "");

    assertThat(guess.grid()).isEqualTo(Grid.of(width, height));
    assertThat(guess.sure()).isFalse();
  }

  @Test
  void anyImageGetsGridsThatFitIt() {
    Random random = new Random(1);
    for (int i = 0; i < 400; i++) {
      Pixels pixels = new Pixels(1 + random.nextInt(1 + i / 4), 1 + random.nextInt(1 + i / 8));
      for (int blot = random.nextInt(12); blot > 0; blot--) {
        int x = random.nextInt(pixels.width()) * random.nextInt(2);
        int y = random.nextInt(pixels.height()) * random.nextInt(2);
        pixels.fill(
            new Rect(x, y, 1 << random.nextInt(8), 1 << random.nextInt(8)),
            random.nextInt() | (i % 2 * 0xFF000000));
      }

      GridGuess guess = GridDetector.detect(pixels, "");

      assertThat(guess.columns() * guess.rows()).isPositive();
      assertThat(guess.alternatives()).hasSizeLessThanOrEqualTo(5).doesNotContain(guess.grid());
      assertThat(guess).isEqualTo(GridDetector.detect(pixels, ""));
    }
  }

  @Test
  void alternativesPlayDifferently() {
    KnownSheet sheet = frames(32, 32, 4, 4).laid();

    assertThat(detect(sheet).alternatives()).isNotEmpty().noneMatch(sheet::accepts);
  }

  @Test
  void stopsWhenInterrupted() {
    KnownSheet sheet = frames(32, 32, 4, 4).laid();
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> detect(sheet)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static GridGuess detect(KnownSheet sheet) {
    return GridDetector.detect(sheet.pixels(), "sheet.png");
  }
}
