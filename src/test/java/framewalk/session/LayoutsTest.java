package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.edit.DirectionEdits;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Heading;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.session.commands.CharacterCommands;
import framewalk.session.commands.ClipCommands;
import framewalk.session.commands.SheetCommands;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Naming what a sheet holds, and putting its directions and character right. */
class LayoutsTest extends SheetFixture {
  @ParameterizedTest
  @CsvSource({"0,1,2,3", "3,2,0,1", "3,1,0,2", "0,3,1,2", "2,3,1,0"})
  void directionsAreReadFromTheArtInWhateverOrder(int first, int second, int third, int fourth) {
    List<Integer> order = List.of(first, second, third, fourth);
    open("hero.png", Sheets.relaid(4, 4, (column, row) -> 4 * order.get(row) + column));

    assertThat(walkStarts())
        .extracting(area -> order.get(area.y() / 48))
        .containsExactly(0, 1, 2, 3);
    assertThat(areas("idle_left")).containsExactly(areas("walk_left").get(0));
    assertThat(desk.document().clips()).extracting(Clip::hotspot).containsOnly(new Point(16, 45));
  }

  @Test
  void aDirectionAColumnIsReadDownwards() {
    open("hero.png", Sheets.relaid(4, 4, (column, row) -> 4 * column + row));
    assertThat(walkStarts()).extracting(Rect::x).containsExactly(0, 32, 64, 96);
    assertThat(areas("walk_left")).extracting(Rect::y).containsExactly(0, 48, 96, 144);
  }

  @Test
  void fourRowsThatAllFaceOneWayAreNotCalledDirections() {
    open("hero.png", Sheets.relaid(4, 4, (column, row) -> 4 + (column + row) % 4));
    assertThat(names()).containsExactly("row_1", "row_2", "row_3", "row_4");
  }

  @Test
  void aDollarInTheNameMakesThreeByFourAnRpgMakerCharacter() {
    Pixels faceless = Sheets.blocks(Grid.of(16, 16), 3, 4, Sheets.BLUE);
    open(Grid.of(16, 16), png("slime.png", faceless));
    assertThat(names()).startsWith("row_1");

    open(Grid.of(16, 16), png("$slime.png", faceless));
    assertThat(areas("walk_left")).extracting(Rect::x).containsExactly(16, 32, 16, 0);
    assertThat(clip("walk_left").fps()).isEqualTo(6);
  }

  @Test
  void aSheetOfLpcSizeIsLpcHoweverSparseAndWhatEndsPlaysOnce() {
    open("bow.png", Sheets.withShapes(832, 1344, List.of(new Rect(20, 17 * 64 + 9, 9, 30))));
    assertThat(names()).containsExactly("shoot_left");
    assertThat(clip("shoot_left").frames()).hasSize(13);
    assertThat(clip("shoot_left").mode()).isEqualTo(PlayMode.ONCE);
  }

  @Test
  void swappingTwoDirectionsReachesEveryActionAndKeepsTheNames() {
    open("hero.png", Sheets.walker());
    List<String> before = names();
    swap(Facing.DOWN, Facing.UP);

    assertThat(names()).isEqualTo(before);
    assertThat(walkStarts()).extracting(Rect::y).containsExactly(144, 48, 96, 0);
    assertThat(areas("idle_down")).extracting(Rect::y).containsExactly(144);
    assertThat(clip("walk_down").facing()).isEqualTo(Facing.DOWN);
  }

  @ParameterizedTest
  @CsvSource({
    "walk_front,walk_left",
    "WalkSouth,WalkWest",
    "walk_down,Walk Left",
    "walk-south,walk_left"
  })
  void aSwapLosesNoFramesHoweverTheDirectionsAreSpelled(String down, String left) {
    open("hero.png", Sheets.walker());
    apply(state -> ClipCommands.rename(state.snapshot(), "walk_down", down));
    apply(state -> ClipCommands.rename(state.snapshot(), "walk_left", left));
    swap(Facing.DOWN, Facing.LEFT);

    assertThat(areas(down)).extracting(Rect::y).containsOnly(48);
    assertThat(areas(left)).extracting(Rect::y).containsOnly(0);
  }

  @Test
  void anotherCharacterKeepsTheTuningAndStandsOnItsOwnFeet() {
    open("cast.png", Sheets.eightCharacters());
    desk.editor.editClips("fps", clip -> clip.withFps(13));
    apply(state -> CharacterCommands.withCharacter(state, 1));

    assertThat(CharacterCommands.character(state())).contains(1);
    assertThat(areas("walk_down")).extracting(Rect::x).containsExactly(128, 160, 128, 96);
    assertThat(clip("walk_down").fps()).isEqualTo(13);
    assertThat(clip("walk_up").hotspot()).isEqualTo(new Point(16, 43));
  }

  @Test
  void blankFramesAndThoseOfOtherSheetsBelongToNoCharacter() {
    open("cast.png", Sheets.eightCharacters());
    png("dust.png", Sheets.sideWalk());
    apply(state -> CharacterCommands.withCharacter(state, 5));
    List<Frame> extra =
        List.of(Frame.of(Rect.EMPTY), Frame.of(new Rect(0, 0, 48, 48)).withSheet(1));
    desk.editor.edit(
        "sheet", document -> document.withSheets(List.of(sheet(), Sheet.of("dust.png"))));
    desk.editor.editClips(
        "frames",
        clip -> clip.withFrames(Stream.concat(clip.frames().stream(), extra.stream()).toList()));

    assertThat(CharacterCommands.character(state())).contains(5);
    apply(state -> CharacterCommands.withCharacter(state, 2));
    assertThat(areas("walk_down")).startsWith(new Rect(224, 0, 32, 48));
    assertThat(clip("walk_down").frames()).endsWith(extra.get(0), extra.get(1));
  }

  @Test
  void eachCharacterIsSavedOrNoneIs() throws IOException {
    open("cast.png", Sheets.eightCharacters());
    Path out = Files.createDirectory(folder.resolve("out"));
    Path mine = Files.writeString(out.resolve("cast_7.clips.json"), "mine");
    assertThatThrownBy(() -> CharacterCommands.saveEach(state(), out))
        .hasMessageContaining("exists");
    assertThat(out.toFile().list()).containsExactly("cast_7.clips.json");

    Files.delete(mine);
    assertThat(CharacterCommands.saveEach(state(), out)).hasSize(8);
    desk.open(mine);
    assertThat(sheet().image()).isEqualTo("../cast.png");
    assertThat(CharacterCommands.character(state())).contains(6);
  }

  @Test
  void aCaptionIsNoClipWhenTheDetectedGridIsChosenAgain() {
    Pixels sheet = Sheets.sideWalk().crop(new Rect(0, 0, 384, 96));
    for (int i = 0; i < 30; i++) {
      sheet.fill(new Rect(5 + 7 * i + i / 6 * 4, 62 + i % 3, 4 + i % 2, 8 - i % 3), 0xff000000);
    }
    open("run.png", sheet);
    assertThat(names()).containsExactly("run");

    apply(state -> SheetCommands.withGrid(state, Grid.of(96, 48)));
    apply(state -> SheetCommands.withGrid(state, Grid.of(48, 48)));
    assertThat(names()).containsExactly("run");
  }

  private void swap(Facing one, Facing other) {
    apply(
        state ->
            CharacterCommands.redirect(
                state.snapshot(), DirectionEdits.swapping(Heading.of(one), Heading.of(other))));
  }
}
