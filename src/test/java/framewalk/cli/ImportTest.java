package framewalk.cli;

import static framewalk.testing.Art.picture;
import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Grid;
import framewalk.model.Layer;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ImportTest extends CommandFixture {
  private Outcome runImport(String options) {
    return run("import ./sheet.png -o ./a.clips.json " + options);
  }

  private Document imported(String options) {
    assertThat(runImport("--force " + options).succeeded().out()).containsExactly("a.clips.json");
    return Clips.read(folder.resolve("a.clips.json"));
  }

  /** Each clip as its name and the corners of its frames. */
  private List<String> clips(String options) {
    return imported(options).clips().stream()
        .map(
            clip ->
                clip.name()
                    + clip.frames().stream()
                        .map(frame -> " " + frame.area().x() + "," + frame.area().y())
                        .collect(Collectors.joining()))
        .toList();
  }

  @Test
  void theOptionsAreWrittenToTheFile() {
    sheet(Art.numbered(18, 22));
    Art.write(folder.resolve("hats/hat.png"), new Pixels(18, 22));
    Document document =
        imported(
            "--frame 7x8 --margin 1,2 --spacing 3,4 --color-key #FF00ff --fps 7.5 --layer ./hats/hat.png --count 4");
    assertThat(document.sheets())
        .containsExactly(
            Sheet.of("sheet.png")
                .withGrid(new Grid(7, 8, 1, 2, 3, 4))
                .withColorKey(0xff00ff)
                .withLayers(List.of(Layer.of("hats/hat.png"))));
    assertThat(document.clips()).singleElement().extracting(Clip::fps).isEqualTo(7.5);
  }

  @Test
  void columnsAndRowsGiveTheFrameSize() {
    sheet(Art.numbered(30, 16));
    assertThat(imported("--columns 3 --rows 2 --layout rows").sheets().get(0).grid())
        .isEqualTo(Grid.of(10, 8));
  }

  @Test
  void theLastCellNeedsNoGapAfterIt() {
    sheet(Art.numbered(33, 16));
    assertThat(clips("--frame 16x16 --spacing 1 --layout rows")).containsExactly("sheet 0,0 17,0");
  }

  @Test
  void rowsThatDoNotDivideTheSheetAreRefusedWithTheNearestSize() {
    sheet(Art.numbered(16, 159));
    assertThat(runImport("--columns 1 --rows 10").complaint(1))
        .contains("159 does not divide by 10", "is 16");
  }

  @Test
  void pixelsLeftOverAreReportedOnlyIfTheyHoldArt() {
    Pixels pixels = sheet(Art.numbered(100, 32));
    assertThat(runImport("--frame 32x32 --layout rows").complaint(0))
        .startsWith("sheet.png: ")
        .contains("4 px at the right");
    pixels.fill(new Rect(96, 0, 4, 32), 0);
    sheet(pixels);
    assertThat(clips("--frame 32x32 --layout rows")).containsExactly("sheet 0,0 32,0 64,0");
  }

  @Test
  void aBlankInTheMiddleIsAFrameAndABlankAtTheEndOrAnEmptyRowIsNot() {
    sheet(picture("ab.de.", "......", "f....."));
    assertThat(clips("--frame 1x1 --layout rows"))
        .containsExactly("row_1 0,0 1,0 2,0 3,0 4,0", "row_3 0,2");
  }

  @Test
  void aRunStartsAtAnyPixelAndWraps() {
    sheet(Art.numbered(32, 24));
    assertThat(clips("--frame 8x8 --start 13,2 --count 3")).containsExactly("sheet 13,2 21,2 0,10");
  }

  @Test
  void definedClipsCountCellsFromZeroInReadingOrder() {
    sheet(Art.numbered(32, 24));
    assertThat(clips("--frame 8x8 --define run=2-4 --define idle=7,9,8"))
        .containsExactly("run 16,0 24,0 0,8", "idle 24,8 8,16 0,16");
  }

  @Test
  void theFourDirectionLayoutTakesItsRowsInTheOrderGiven() {
    sheet(Art.numbered(32, 32));
    assertThat(clips("--frame 8x8 --layout four-direction"))
        .contains("walk_down 0,0 8,0 16,0 24,0", "walk_up 0,24 8,24 16,24 24,24", "idle_left 0,8");
    assertThat(clips("--frame 8x8 --layout four-direction --directions up,right,down,left"))
        .contains("walk_up 0,0 8,0 16,0 24,0", "idle_left 0,24");
  }

  @Test
  void theRpgMakerLayoutsWalkThroughTheirMiddleFrameAndHoldEightCharacters() {
    sheet(Art.numbered(288, 256));
    assertThat(clips("--frame 24x32 --layout rpg-maker --character 6"))
        .contains("walk_down 96,128 120,128 96,128 72,128", "idle_up 96,224");
    assertThat(clips("--layout rpg-maker-2000"))
        .contains("idle_up 24,0", "idle_right 24,32", "idle_down 24,64", "idle_left 24,96");
  }

  @Test
  void theLpcLayoutFindsItsActionsByRow() {
    sheet(Art.numbered(26, 42));
    assertThat(clips("--frame 2x2 --layout lpc"))
        .hasSize(25)
        .contains(
            "walk_up 2,16 4,16 6,16 8,16 10,16 12,16 14,16 16,16",
            "idle_right 0,22",
            "hurt 0,40 2,40 4,40 6,40 8,40 10,40");
  }

  @Test
  void theColumnsLayoutReadsDownwards() {
    sheet(Art.numbered(16, 16));
    assertThat(clips("--frame 8x8 --layout columns"))
        .containsExactly("column_1 0,0 0,8", "column_2 8,0 8,8");
  }

  @Test
  void anExistingFileIsReplacedOnlyWithForce() throws IOException {
    sheet(Art.numbered(16, 8));
    Path file = Files.writeString(folder.resolve("a.clips.json"), "mine");
    assertThat(runImport("--frame 8x8 --count 2").complaint(1))
        .startsWith("a.clips.json: ")
        .contains("--force");
    assertThat(file).hasContent("mine");
    assertThat(imported("--frame 8x8 --count 2").clips()).hasSize(1);
  }

  @Test
  void notEvenForceReplacesTheSheet() {
    Pixels pixels = sheet(Art.numbered(16, 8));
    assertThat(run("import ./sheet.png --frame 8x8 --count 2 -o ./sheet.png --force").complaint(1))
        .startsWith("sheet.png: it is an image");
    assertThat(Art.read(folder.resolve("sheet.png")).argb()).isEqualTo(pixels.argb());
  }

  @Test
  void aClipFileImportedIntoAnotherFolderChangesOnlyItsPaths() {
    sheet(Art.numbered(16, 8));
    clipFile(documentOf(clipOf(2)));
    run("import ./a.clips.json -o ./new/b.clips.json").succeeded();
    assertThat(Clips.read(folder.resolve("new/b.clips.json")))
        .isEqualTo(documentOf(clipOf(2)).withSheet(0, sheet -> sheet.withImage("../sheet.png")));
  }
}
