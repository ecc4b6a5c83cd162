package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.edit.SheetCells;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.session.commands.ClipCommands;
import framewalk.session.commands.GridOffer;
import framewalk.session.commands.OwnLayout;
import framewalk.session.commands.SheetCommands;
import framewalk.session.commands.SheetFiles;
import framewalk.slicing.grid.GridGuess;
import framewalk.storage.UserFolder;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The same clips on another sheet: swapped in, or kept as a layout of the user's own. */
class SameLayoutTest extends SheetFixture {
  private static final Grid SQUARE = Grid.of(32, 32);

  @Test
  void aSkinOfTheSameSizeChangesOnlyTheImageAndItsKey() {
    open("fox.png", Sheets.walker());
    List<Clip> clips = desk.document().clips();
    swapIn(Sheets.onMagenta(Sheets.walker()));

    assertThat(desk.document().clips()).isEqualTo(clips);
    assertThat(sheet().image()).isEqualTo("skin.png");
    assertThat(sheet().colorKey()).isEqualTo(0xff00ff);
  }

  static Stream<Arguments> sameLayouts() {
    return Stream.of(
        Arguments.of(SQUARE, Grid.of(64, 64)),
        Arguments.of(SQUARE, Grid.of(16, 16)),
        Arguments.of(SQUARE, Grid.of(32, 48)),
        Arguments.of(new Grid(16, 16, 1, 1, 2, 2), new Grid(32, 32, 2, 2, 4, 4)),
        Arguments.of(new Grid(16, 16, 0, 0, 1, 1), new Grid(24, 24, 0, 0, 1, 1)));
  }

  @ParameterizedTest
  @MethodSource("sameLayouts")
  void aSkinOfAnotherSizeGetsAsManyCells(Grid before, Grid after) {
    openBlocks(before);
    swapIn(Sheets.blocks(after, 4, 4, Sheets.BLUE));

    assertThat(sheet().grid()).isEqualTo(after);
    assertThat(areas("row_4")).endsWith(after.cell(3, 3));
  }

  @Test
  void aTallerLpcSheetKeepsItsCells() {
    List<Rect> art = List.of(new Rect(20, 9, 9, 30));
    open("body.png", Sheets.withShapes(832, 1344, art));
    swapIn(Sheets.withShapes(832, 2 * 1344, art));
    assertThat(sheet().grid()).isEqualTo(Grid.of(64, 64));
  }

  @Test
  void allThatIsMeasuredInPixelsGrowsWithTheCells() {
    openBlocks(SQUARE);
    Frame offGrid = Frame.of(new Rect(32, 40, 64, 24)).withTrim(new Rect(1, 8, 70, 32));
    desk.editor.editClips(
        "tune",
        clip ->
            clip.withFrames(List.of(offGrid))
                .withHotspot(new Point(16.25, 30))
                .withVelocity(new Point(7.25, 0))
                .withBoxes(List.of(new Box("hit", 1, 2, 3, 4))));
    swapIn(Sheets.blocks(Grid.of(64, 64), 4, 4, Sheets.BLUE));

    assertThat(desk.clip().frames())
        .containsExactly(Frame.of(new Rect(64, 80, 128, 48)).withTrim(new Rect(2, 16, 140, 64)));
    assertThat(desk.clip().hotspot()).isEqualTo(new Point(32.5, 60));
    assertThat(desk.clip().velocity()).isEqualTo(new Point(14.5, 0));
    assertThat(desk.clip().boxes()).containsExactly(new Box("hit", 2, 4, 6, 8));
  }

  @Test
  void framesFromAnotherSheetKeepTheirSizeAndHotspot() {
    Pixels blocks = Sheets.blocks(SQUARE, 4, 4, Sheets.BLUE);
    open(SQUARE, png("a.png", blocks), png("b.png", blocks));
    Frame mine = Frame.of(SQUARE.cell(1, 0));
    desk.editor.editClips("mix", clip -> clip.withFrames(List.of(mine, mine.withSheet(1))));
    swapIn(Sheets.blocks(Grid.of(64, 64), 4, 4, Sheets.BLUE));

    assertThat(desk.clip().frames())
        .extracting(desk.clip()::hotspotOf)
        .containsExactly(new Point(32, 60), new Point(16, 30));
  }

  @Test
  void aSkinOfAnotherLayoutIsRefused() {
    openBlocks(SQUARE);
    assertThatThrownBy(() -> swapIn(Art.numbered(130, 70))).hasMessageContaining("same layout");
    assertThatThrownBy(() -> swapIn(Art.numbered(2, 2))).hasMessageContaining("same layout");
  }

  @Test
  void aSkinThatTheLayersWouldNotFitIsRefused() {
    openBlocks(SQUARE);
    Path hair = png("hair.png", new Pixels(128, 128));
    apply(state -> SheetFiles.addLayers(state, List.of(SheetFiles.Candidate.read(hair))));
    assertThatThrownBy(() -> swapIn(Sheets.blocks(Grid.of(32, 48), 4, 4, Sheets.BLUE)))
        .hasMessageContaining("layers");
  }

  @Test
  void gridsGuessedForTheOldSkinAreNoFaultOnASmallerOne() {
    open("fox.png", Sheets.walker());
    GridGuess old =
        new GridGuess(
            Grid.of(32, 48), 4, 4, false, List.of(Grid.of(128, 48)), OptionalInt.empty(), false);
    swapIn(Sheets.blocks(Grid.of(16, 24), 4, 4, Sheets.BLUE));
    assertThat(GridOffer.forSheet(state(), old))
        .extracting(GridOffer::grid)
        .doesNotContain(Grid.of(128, 48));
  }

  @Test
  void aSavedLayoutGivesItsClipsToTheNextCharacterAndLeavesTheUsersOwn() {
    UserFolder home = new UserFolder(folder.resolve("home"));
    open("fox.png", Sheets.walker());
    desk.editor.editClips("fps", clip -> clip.withFps(13));
    OwnLayout.of("postie", state()).save(home);

    openBlocks(SQUARE);
    apply(state -> ClipCommands.rename(state.snapshot(), "row_1", "mine"));
    Document fitted = OwnLayout.all(home).get(0).fittedTo(state().cutSheet().orElseThrow().cells());
    apply(state -> SheetCommands.withLayout(state, fitted.sheets().get(0).grid(), fitted.clips()));

    assertThat(names()).hasSize(9).contains("mine").doesNotContain("row_2");
    assertThat(clip("walk_down").fps()).isEqualTo(13);
    assertThat(clip("walk_down").hotspot()).isEqualTo(new Point(16, 30));
    assertThat(areas("walk_up")).endsWith(SQUARE.cell(3, 3));
  }

  @Test
  void aLayoutKeepsItsCellsOnASheetThatHasTheSameOnesAndMoreRows() {
    openBlocks(SQUARE);
    Document fitted =
        OwnLayout.of("mine", state()).fittedTo(new SheetCells(SQUARE, new Size(128, 192)));
    assertThat(fitted.clips()).isEqualTo(desk.document().clips());
  }

  @Test
  void layoutsAreReplacedByNameAndOtherFilesArePassedOver() throws IOException {
    UserFolder home = new UserFolder(folder.resolve("home"));
    assertThat(OwnLayout.all(home)).isEmpty();
    openBlocks(SQUARE);
    Stream.of("a/b", "a:b", "a/b").forEach(name -> OwnLayout.of(name, state()).save(home));
    Files.writeString(home.layouts().resolve("junk.clips.json"), "{");
    Files.createDirectory(home.layouts().resolve("old"));
    Clips.write(home.layouts().resolve("plain.clips.json"), desk.document());

    assertThat(OwnLayout.all(home)).extracting(OwnLayout::name).containsExactly("a/b", "a:b");
  }

  private void openBlocks(Grid grid) {
    open(grid, png("blocks.png", Sheets.blocks(grid, 4, 4, Sheets.BLUE)));
  }

  private void swapIn(Pixels skin) {
    apply(state -> SheetFiles.swapImage(state, SheetFiles.Candidate.read(png("skin.png", skin))));
  }
}
