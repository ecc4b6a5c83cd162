package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Sheets;
import org.junit.jupiter.api.Test;

/** {@code detect}, and what the other commands work out for themselves. */
class UnderstandingTest extends CommandFixture {
  @Test
  void detectNamesTheGridAndTheKey() {
    sheet(Sheets.onMagenta(Sheets.walker()));
    assertThat(run("detect ./sheet.png").succeeded().out())
        .containsExactly("sheet.png: 4×4 cells of 32×48, colour key #ff00ff");
  }

  @Test
  void anUnreadableImageGetsAnErrorAndTheOthersTheirResult() {
    sheet(Sheets.walker());
    Outcome outcome = run("detect ./gone.png ./sheet.png --json");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).singleElement().asString().startsWith("framewalk: gone.png: ");
    assertThat(String.join("", outcome.out()).replace(" ", ""))
        .containsSubsequence(
            "gone.png\",\"error\":",
            "sheet.png\",\"grid\":{\"width\":32,\"height\":48,\"marginX\":0,\"marginY\":0,",
            "\"columns\":4,\"rows\":4,\"colorKey\":null,\"sure\":true,\"alternatives\":[");
  }

  @Test
  void aSheetOfEightSaysWhichCharacterWasTaken() {
    sheet(Sheets.eightCharacters());
    assertThat(run("import ./sheet.png -o ./a.clips.json").complaint(0))
        .contains("character 1 of 8");
  }

  @Test
  void askingForACharacterIsEnoughToSayThatTheSheetHoldsEight() {
    sheet(Sheets.blocks(Grid.of(16, 16), 12, 8, Sheets.BLUE));
    run("import ./sheet.png --frame 16x16 --character 6 -o ./a.clips.json").succeeded();
    assertThat(imported().clip("idle_down").orElseThrow().frames())
        .containsExactly(Frame.of(new Rect(64, 64, 16, 16)));
  }

  @Test
  void theGridIsFoundWithTheColourKeyThatIsGiven() {
    Pixels sheet = Sheets.onMagenta(Sheets.blocks(Grid.of(20, 20), 5, 3, Sheets.BLUE));
    // A sheet with any transparency gets no key by itself.
    sheet.fill(new Rect(80, 40, 20, 20), 0);
    sheet(sheet);
    assertThat(run("import ./sheet.png --color-key #ff00ff -o ./a.clips.json").status()).isZero();
    assertThat(imported().clips())
        .extracting(clip -> clip.frames().size())
        .containsExactly(5, 5, 4);
  }

  @Test
  void anExportFlattensTheLayersWithoutTheirBackground() {
    sheet(Art.picture("....", ".bb.", ".bb.", "...."));
    Art.write(
        folder.resolve("hat.png"), Sheets.onMagenta(Art.picture(".hh.", ".h..", "....", "....")));
    run("export ./sheet.png --layer ./hat.png --frame 4x4 --format frames -o ./out").succeeded();
    assertThat(Art.rowsOf(Art.read(folder.resolve("out/sheet_000.png"))))
        .containsExactly(".hh.", ".hb.", ".bb.", "....");
  }

  private Document imported() {
    return Clips.read(folder.resolve("a.clips.json"));
  }
}
