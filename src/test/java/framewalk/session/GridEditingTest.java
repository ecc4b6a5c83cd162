package framewalk.session;

import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.edit.Flips;
import framewalk.edit.Hotspots;
import framewalk.edit.Runs;
import framewalk.edit.SheetCells;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.session.commands.SheetCommands;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridEditingTest {
  private static final Frame STEP =
      Frame.of(new Rect(32, 32, 32, 32))
          .withHold(2)
          .withEvents(List.of("step"))
          .withBoxes(List.of(new Box("hit", 1, 2, 3, 4)));
  private static final Frame OFF_GRID = Frame.of(new Rect(5, 5, 32, 32));

  private final Desk desk = new Desk();

  @TempDir Path folder;

  @BeforeEach
  void openAClipFile() {
    Art.write(folder.resolve("sheet.png"), Art.numbered(100, 96));
    Clip clip = Clip.of("walk", List.of(STEP, OFF_GRID)).withHotspot(new Point(16, 16));
    desk.open(
        Clips.write(
            folder.resolve("a.clips.json"),
            documentOf(clip).withSheet(0, sheet -> sheet.withGrid(Grid.of(32, 32)))));
  }

  private void setFrameSize(int width, int height) {
    desk.editor.apply("Frame size", state -> SheetCommands.withGrid(state, Grid.of(width, height)));
  }

  private SheetCells cells() {
    return desk.editor.state().cutSheet().orElseThrow().cells();
  }

  private void setRun(int x, int y, int count) {
    desk.editor.editClips(
        "Run", clip -> Runs.withRun(clip, new Rect(x, y, 32, 32), count, cells()));
  }

  @Test
  void aNewFrameSizeKeepsEachFramesCellHoldEventsAndBoxes() {
    setFrameSize(32, 48);
    assertThat(desk.clip().frames())
        .containsExactly(STEP.withArea(new Rect(32, 48, 32, 48)), OFF_GRID);
  }

  @Test
  void aHotspotOnAPresetFollowsTheFrameSizeAndAnyOtherStays() {
    setFrameSize(32, 48);
    assertThat(desk.clip().hotspot()).isEqualTo(new Point(16, 24));
    desk.editor.editClips("Hotspot", clip -> clip.withHotspot(new Point(3, 7)));
    setFrameSize(20, 20);
    assertThat(desk.clip().hotspot()).isEqualTo(new Point(3, 7));
  }

  @Test
  void goingBackFromASizeThatPushedFramesOffTheSheetLosesNothing() {
    Document before = desk.document();
    setFrameSize(90, 90);
    setFrameSize(32, 32);
    assertThat(desk.document()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({"0, at least 1", "-8, at least 1", "101, does not fit", "2000000000, at most"})
  void anImpossibleFrameSizeIsRefusedWithAMessage(int width, String message) {
    assertThatThrownBy(() -> setFrameSize(width, 32))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining(message);
    assertThat(desk.editor.state().isDirty()).isFalse();
  }

  @Test
  void aCountOfTwoBillionIsRefusedWithTheMostThatFit() {
    assertThatThrownBy(() -> setRun(32, 0, 2_000_000_000))
        .hasMessageContaining("room for 1 to 8 frames");
  }

  @Test
  void settingStartAndCountMakesARunAndHoldsStayWithTheirIndex() {
    assertThat(Runs.isRun(desk.clip(), cells())).isFalse();
    setRun(60, 3, 3);
    assertThat(desk.clip().frames())
        .containsExactly(
            STEP.withArea(new Rect(60, 3, 32, 32)),
            Frame.of(new Rect(0, 35, 32, 32)),
            Frame.of(new Rect(32, 35, 32, 32)));
    assertThat(Runs.isRun(desk.clip(), cells())).isTrue();
  }

  @Test
  void thePixelsThatNoCellReachesAreKnown() {
    assertThat(cells().leftovers()).containsExactly(new Rect(96, 0, 4, 96));
  }

  @Test
  void aFlipMirrorsTheShownHotspotAndTheFacingAndFlippingBackRestoresThem() {
    Clip right = desk.clip().withHotspot(new Point(8, 32)).withFacing(Facing.RIGHT);
    Clip left = Flips.withX(right, true);
    assertThat(Hotspots.shown(left)).isEqualTo(new Point(24, 32));
    assertThat(left.facing()).isEqualTo(Facing.LEFT);
    assertThat(Flips.withX(left, false)).isEqualTo(right);
  }
}
