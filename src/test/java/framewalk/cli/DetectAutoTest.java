package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.image.png.PngEncoder;
import framewalk.model.Grid;
import framewalk.slicing.grid.Walkers;
import framewalk.slicing.rough.Spoiled;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class DetectAutoTest extends CommandFixture {
  @Test
  void onlyAutoSeesThroughACheckerboard() throws IOException {
    Spoiled sheet =
        Spoiled.of(Walkers.sheet(40, 5, 2), Grid.of(40, 40)).onSquares(0xffffff, 0xcccccc, 8);
    Files.write(folder.resolve("hero.png"), PngEncoder.encode(sheet.image()));

    assertThat(run("detect ./hero.png --auto").succeeded().out())
        .singleElement()
        .asString()
        .contains("5×2 cells of 40×40");
    assertThat(run("detect ./hero.png --auto --json").succeeded().out().toString())
        .contains("checkerboard");
    assertThat(run("detect ./hero.png --json").succeeded().out().toString())
        .doesNotContain("cleanup");
  }
}
