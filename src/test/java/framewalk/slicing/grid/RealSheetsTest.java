package framewalk.slicing.grid;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.image.ImageFiles;
import framewalk.render.Pixels;
import framewalk.slicing.grid.Corpus.Example;
import framewalk.testing.RealData;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealSheetsTest {
  @Test
  void findsTheGridsThatTheGamesUse() throws IOException {
    Tally tally = new Tally();
    for (Example example : Corpus.real(RealData.path("sheets/truth.tsv"))) {
      Detection detection = example.detection();
      tally.add(example.sheet(), detection.guess(detection.rank(Weights.STANDARD, List.of())));
    }

    assertThat(tally.right()).isGreaterThanOrEqualTo(0.98);
    assertThat(tally.offered()).isGreaterThanOrEqualTo(0.98);
    assertThat(tally.sure()).isGreaterThanOrEqualTo(0.75);
    assertThat(tally.rightWhenSure()).isGreaterThanOrEqualTo(0.99);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat-poses", "cave-people", "jumper-atlas", "ninja-weapons"})
  void isNotSureOfLooseSprites(String name) {
    Pixels pixels = ImageFiles.read(RealData.path("sheets/loose/" + name + ".png"));

    assertThat(GridDetector.detect(pixels, "").sure()).isFalse();
  }
}
