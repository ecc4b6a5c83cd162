package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import framewalk.edit.ClipListEdits;
import framewalk.edit.FrameEdits;
import framewalk.edit.SheetCells;
import framewalk.image.png.PngEncoder;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Sheet;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Sheets;
import framewalk.testing.Strips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which clips grow when frames are drawn after their last. */
class NewFramesTest extends GrowthFixture {
  @Test
  void aLongerStripAddsFramesAndTouchesNothingElse() {
    open(Strips.tunedCharacter(folder));
    Document tuned = desk.document();
    Clip run = clip("Run");

    strip("Run.png", 6);
    assertThat(look().moreFrames()).containsExactly(entry("Run", 2));
    useFrames();

    assertThat(clip("Run"))
        .isEqualTo(FrameEdits.insert(run, 4, Strips.clip("Run", 1, 6).frames().subList(4, 6)));
    desk.editor.undo();
    assertThat(desk.document()).isEqualTo(tuned);
    assertThat(look().moreFrames()).isEmpty();
  }

  @Test
  void framesThatTheUserLeftOutAreNotNewWhenTheStripIsRepainted() {
    open(Strips.tunedCharacter(folder));
    desk.editor.edit(
        "Trim",
        now ->
            now.withEachClip(clip -> FrameEdits.delete(clip, List.of(clip.frames().size() - 1))));

    Art.write(folder.resolve("Run.png"), Sheets.relaid(4, 1, (column, row) -> column));

    assertThat(look().moreFrames()).isEmpty();
  }

  @Test
  void aStripThatIsDrawnLargerHasNoMoreFrames() {
    open(Strips.tunedCharacter(folder));
    Pixels wide = new Pixels(256, 48);
    IntStream.range(0, 4).forEach(i -> Sheets.paste(Strips.of(1), wide, 64 * i + 16, 0));

    Art.write(folder.resolve("Run.png"), wide);

    assertThat(look().moreFrames()).isEmpty();
  }

  @Test
  void mirroredAndReversedClipsGrowTooButAPoseFromTheEndDoesNot() {
    open(Strips.tunedCharacter(folder));
    Clip run = clip("Run");
    desk.editor.edit(
        "More",
        now ->
            ClipListEdits.add(
                now,
                List.of(
                    run.withName("left").withFlip(Flip.NONE.withX(true)),
                    FrameEdits.reverse(run, FrameEdits.allOf(run)).withName("back"),
                    FrameEdits.delete(run, List.of(0, 1, 2)).withName("pose"))));

    strip("Run.png", 6);

    assertThat(look().moreFrames()).containsOnlyKeys("Run", "left", "back");
    useFrames();
    assertThat(clip("back").frames())
        .map(frame -> frame.area().x() / 32)
        .containsExactly(5, 4, 3, 2, 1, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "4, 2, 0-3,  6, 2, 2",
    "1, 3, 0-2,  1, 5, 2",
    "2, 3, '0,2,4', 2, 4, 1",
    "3, 2, 0-5,  3, 3, 3",
    "4, 1, 0-3,  4, 2, 0"
  })
  void aClipGrowsTheWayThatItRuns(
      int columns, int rows, String cells, int newColumns, int newRows, int more) {
    Path sheet = Art.write(folder.resolve("sheet.png"), Sheets.relaid(columns, rows, (x, y) -> 0));
    SheetCells grid = new SheetCells(Strips.GRID, new Size(32 * columns, 48 * rows));
    String[] ends = cells.split("[-,]", -1);
    IntStream numbers =
        cells.contains("-")
            ? IntStream.rangeClosed(0, Integer.parseInt(ends[1]))
            : Stream.of(ends).mapToInt(Integer::parseInt);
    Clip clip = Clip.of("a", numbers.mapToObj(grid::cell).map(Frame::of).toList());
    open(
        Clips.write(
            folder.resolve("a.clips.json"),
            Document.of(List.of(Sheet.of("sheet.png").withGrid(Strips.GRID)), List.of(clip))));

    Art.write(sheet, Sheets.relaid(newColumns, newRows, (x, y) -> 0));

    assertThat(look().moreFrames().getOrDefault("a", 0)).isEqualTo(more);
  }

  @Test
  void aNumberedFileJoinsItsClipOnceItIsWhole() throws IOException {
    open(strip("run_1.png", 1), strip("run_2.png", 1), strip("run_4.png", 1));
    strip("run_3.png", 1);
    strip("run_004.png", 1);
    Files.createFile(folder.resolve("run_10.png"));
    assertThat(look().moreFrames()).containsExactly(entry("run", 1));
    assertThat(newImages()).isEmpty();

    Files.write(folder.resolve("run_10.png"), PngEncoder.encode(Strips.of(1)));
    assertThat(look().moreFrames()).containsExactly(entry("run", 2));
    useFrames();

    assertThat(clip("run").frames())
        .map(frame -> desk.document().sheets().get(frame.sheet()).image())
        .containsExactly("run_1.png", "run_2.png", "run_3.png", "run_4.png", "run_10.png");
  }
}
