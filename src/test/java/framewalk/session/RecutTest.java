package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.session.commands.Recut;
import framewalk.session.commands.Relocation;
import framewalk.session.commands.SheetCommands;
import framewalk.session.growth.GrowthCommands;
import framewalk.slicing.grid.Walkers;
import framewalk.testing.Sheets;
import framewalk.testing.Strips;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Clips that are guessed again get all that the first guess got. */
class RecutTest extends SheetFixture {
  private final List<String> warnings = new ArrayList<>();

  private void openImp() {
    Path file = Strips.tunedCharacter(folder);
    desk.open(file);
    png("Imp_Idle.png", Strips.of(2));
    png("Imp_Run.png", Strips.of(4));
    desk.editor.edit(
        "Move",
        now -> Relocation.moved(now, Map.of("Idle.png", "Imp_Idle.png", "Run.png", "Imp_Run.png")));
    desk.runAll();
  }

  private void add(String name, Pixels image) {
    new GrowthCommands(desk.editor, desk.jobs)
        .add(
            "Add", List.of(png(name, image)), (before, grown) -> warnings.addAll(grown.warnings()));
    desk.runAll();
  }

  private void setGrid(Grid grid) {
    desk.editor.addWarningListener(warnings::addAll);
    Recut.apply(desk.editor, "Grid", state -> SheetCommands.withGrid(state, grid));
    desk.runAll();
    assertThat(desk.failures).isEmpty();
  }

  private static Pixels withFiller() {
    Pixels strip = Strips.of(6);
    strip.fill(new Rect(128, 0, 64, 48), Sheets.MAGENTA);
    return strip;
  }

  @Test
  void anAddedSheetKeepsTheCharactersNamesSpeedAndHotspot() {
    openImp();
    add("Imp_Dash.png", Strips.of(4));

    setGrid(Grid.of(64, 24));
    assertThat(clip("Dash_row_1").fps()).isEqualTo(7);
    setGrid(Strips.GRID);

    assertThat(clip("Dash")).isEqualTo(Strips.clip("Dash", 2, 4));
  }

  @Test
  void fillerIsLeftOutInTheSameStep() {
    open(Grid.of(192, 48), png("run.png", withFiller()));
    Document before = desk.document();

    setGrid(Strips.GRID);

    assertThat(areas("run")).hasSize(4);
    assertThat(state().snapshot().drafts()).containsExactly("run");
    assertThat(warnings).singleElement().asString().contains("2 cells of one flat colour");
    desk.editor.undo();
    assertThat(desk.document()).isEqualTo(before);
  }

  @Test
  void anEditThatIsMadeMeanwhileIsKept() {
    open(Grid.of(192, 48), png("run.png", withFiller()));

    Recut.apply(desk.editor, "Grid", state -> SheetCommands.withGrid(state, Strips.GRID));
    desk.runNext();
    desk.editor.editCurrent("FPS", clip -> clip.withFps(30));
    desk.runAll();

    assertThat(clip("run").fps()).isEqualTo(30);
  }

  @Test
  void fillerIsLeftOutOfAnAddedSheet() {
    openImp();

    add("Imp_Dash.png", withFiller());

    assertThat(clip("Dash")).isEqualTo(Strips.clip("Dash", 2, 4));
    assertThat(warnings).singleElement().asString().contains("2 cells of one flat colour");
  }

  @Test
  void unevenFiguresAreSteadied() {
    int[][] offsets = {{3, 9}, {11, 2}, {5, 12}, {13, 6}, {2, 1}, {9, 11}};
    Pixels strip = new Pixels(6 * 64, 64);
    for (int i = 0; i < offsets.length; i++) {
      Sheets.paste(Walkers.sheet(48, 1, 1), strip, i * 64 + offsets[i][0], offsets[i][1]);
    }
    open(Grid.of(384, 64), png("run.png", strip));

    setGrid(Grid.of(64, 64));

    Clip run = clip("run");
    assertThat(
            IntStream.range(0, 6)
                .mapToObj(
                    i -> run.hotspotOf(run.frames().get(i)).plus(-offsets[i][0], -offsets[i][1]))
                .distinct())
        .hasSize(1);
  }
}
