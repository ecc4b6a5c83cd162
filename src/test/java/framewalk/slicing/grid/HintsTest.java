package framewalk.slicing.grid;

import static framewalk.slicing.grid.Walkers.frames;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Grid;
import framewalk.render.Pixels;
import framewalk.testing.Sheets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
  @ParameterizedTest
  @CsvSource({
    "hurt_strip2.png,2",
    "Hurt (18x32).png,2",
    "hurt 2x1.png,2",
    "hurt_strip1.png,1",
    "hurt 1x1.png,1"
  })
  void aNameSettlesWhatThePixelsLeaveOpen(String name, int columns) {
    assertThat(GridDetector.detect(twoFigures(), name).columns()).isEqualTo(columns);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"run_strip4.png", "Run (32x32).png", "run-192x24.png", "0x0 99999999999x2"})
  void thePixelsOutweighAWrongName(String name) {
    Pixels run = frames(24, 24, 8, 1).laid().pixels();

    assertThat(GridDetector.detect(run, name).grid()).isEqualTo(Grid.of(24, 24));
  }

  @Test
  void otherStripsSettleWhatThePixelsLeaveOpen() {
    for (int width : List.of(18, 36)) {
      Pixels run = frames(width, 32, 8, 1).laid().pixels();

      assertThat(together(run, twoFigures(), run)).containsOnly(Grid.of(width, 32));
    }
  }

  @Test
  void stripsMayStillDiffer() {
    Pixels run = frames(32, 32, 8, 1).laid().pixels();
    Pixels attack = frames(64, 32, 5, 1).laid().pixels();

    assertThat(together(run, attack, run))
        .containsExactly(Grid.of(32, 32), Grid.of(64, 32), Grid.of(32, 32));
  }

  /** One frame of a figure and its pet, or two frames of a figure that crouches. */
  private static Pixels twoFigures() {
    Pixels pixels = new Pixels(36, 32);
    Sheets.paste(frames(18, 32, 1, 1).laid().pixels(), pixels, 2, 0);
    Sheets.paste(frames(14, 12, 1, 1).laid().pixels(), pixels, 17, 20);
    return pixels;
  }

  private static List<Grid> together(Pixels... strips) {
    return GridDetector.detectTogether(List.of(strips), List.of("a.png", "b.png", "c.png")).stream()
        .map(GridGuess::grid)
        .toList();
  }
}
