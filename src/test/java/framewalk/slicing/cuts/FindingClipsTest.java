package framewalk.slicing.cuts;

import static framewalk.slicing.cuts.Knight.SIDE;
import static framewalk.slicing.cuts.Knight.crouch;
import static framewalk.slicing.cuts.Knight.crouchEndOn;
import static framewalk.slicing.cuts.Knight.flat;
import static framewalk.slicing.cuts.Knight.mirrored;
import static framewalk.slicing.cuts.Knight.walk;
import static framewalk.slicing.cuts.Knight.walkEndOn;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.ClipRequest;
import framewalk.slicing.GridRequest;
import framewalk.slicing.clips.LikelyCuts;
import framewalk.testing.Art;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingClipsTest {
  @TempDir Path folder;

  @Test
  void twoActionsInAStripAreTwoClips() {
    assertThat(found("knight", List.of(join(walk(), crouch()))))
        .containsExactly("knight_1 0-5", "knight_2 6-9");
  }

  @Test
  void aMirroredPairIsTwoClips() {
    assertThat(found("knight", List.of(join(walk(), mirrored(walk())))))
        .containsExactly("knight_1 0-5", "knight_2 6-11");
  }

  @Test
  void oneActionStaysWhole() {
    assertThat(found("knight", List.of(walk()))).containsExactly("knight 0-5");
    assertThat(found("knight", List.of(join(walk(), walk())))).containsExactly("knight 0-11");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Attack", "knight_run", "KnightRunning", "sliding2"})
  void aStripNamedForOneActionIsNeverCut(String name) {
    assertThat(found(name, List.of(join(walk(), crouch())))).containsExactly(name + " 0-9");
  }

  @Test
  void aStripNamedForTwoActionsMayBe() {
    assertThat(found("walk-crouch", List.of(join(walk(), crouch())))).hasSize(2);
  }

  @Test
  void withoutAutoARowIsAClip() {
    LoadedDocument opened =
        open("knight", List.of(join(walk(), crouch(), flat(2, 0xffff00ff))), false);
    assertThat(summary(opened, 12)).containsExactly("knight 0-11");
  }

  @Test
  void theRowsOfFourDirectionsAreCutAlikeAndKeepTheirDirections() {
    List<Pixels> right = join(walk(), crouch());
    assertThat(
            found(
                "knight",
                List.of(
                    join(walkEndOn(true), crouchEndOn(true)),
                    mirrored(right),
                    right,
                    join(walkEndOn(false), crouchEndOn(false)))))
        .containsExactly(
            "action1_down 0-5",
            "action1_left 10-15",
            "action1_right 20-25",
            "action1_up 30-35",
            "action2_down 6-9",
            "action2_left 16-19",
            "action2_right 26-29",
            "action2_up 36-39");
  }

  @Test
  void aWalkInFourDirectionsStaysAWalk() {
    assertThat(
            found("knight", List.of(walkEndOn(true), mirrored(walk()), walk(), walkEndOn(false))))
        .containsExactly("walk_down 0-5", "walk_left 6-11", "walk_right 12-17", "walk_up 18-23");
  }

  @Test
  void aPoseBeforeTheWalkInEveryDirectionIsAnIdle() {
    List<Pixels> right = join(crouch().subList(0, 1), walk());
    assertThat(
            found(
                "knight",
                List.of(
                    join(crouchEndOn(true).subList(0, 1), walkEndOn(true)),
                    mirrored(right),
                    right,
                    join(crouchEndOn(false).subList(0, 1), walkEndOn(false)))))
        .hasSize(8)
        .contains("idle_down 0-0", "walk_down 1-6", "idle_up 21-21", "walk_up 22-27");
  }

  @Test
  void aClipMayWrapIntoTheNextRow() {
    List<Pixels> all = join(crouch(), walk());
    assertThat(found("knight", List.of(all.subList(0, 7), all.subList(7, 10))))
        .containsExactly("knight_1 0-3", "knight_2 4-9");
  }

  @Test
  void clipsMayRunDownColumns() {
    List<List<Pixels>> rows =
        IntStream.range(0, 4)
            .mapToObj(i -> List.of(walk().get(i), crouch().get(i), walkEndOn(false).get(i)))
            .toList();
    assertThat(found("knight", rows))
        .containsExactly("column_1 0-9", "column_2 1-10", "column_3 2-11");
  }

  @Test
  void blankCellsBetweenClipsBelongToNeither() {
    assertThat(found("knight", List.of(join(walk(), flat(2, 0), crouch()))))
        .containsExactly("knight_1 0-5", "knight_2 8-11");
  }

  @Test
  void fillerCellsAreLeftOutWithAWord() {
    LoadedDocument opened =
        open("walk", List.of(join(walk(), flat(2, 0xffff00ff)), flat(8, 0xffff00ff)), true);
    assertThat(summary(opened, 8)).containsExactly("walk 0-5");
    assertThat(opened.warnings())
        .singleElement()
        .asString()
        .contains("10 cells of one flat colour");
  }

  @Test
  void aSheetOfOnlyFlatCellsKeepsThem() {
    assertThat(found("flash", List.of(join(flat(1, 0xffff0000), flat(1, 0), flat(1, 0xff00ff00)))))
        .containsExactly("flash 0-2");
  }

  @Test
  void likelyCutsAreMarkedInAnyClipButAnArrangedOne() {
    LoadedDocument opened = open("knight", List.of(join(walk(), crouch())), false);
    Pictures pictures = opened.pictures();
    Clip both = opened.document().clips().get(0);
    List<Frame> frames = both.frames();

    assertThat(LikelyCuts.in(both, pictures)).containsExactly(6);
    assertThat(LikelyCuts.in(both.withFlip(Flip.NONE.withX(true)), pictures)).containsExactly(6);
    assertThat(LikelyCuts.in(both.withFrames(frames.subList(0, 6)), pictures)).isEmpty();
    assertThat(LikelyCuts.in(both.withFrames(List.of()), pictures)).isEmpty();
    assertThat(
            LikelyCuts.in(
                both.withFrames(Stream.concat(frames.stream(), frames.stream()).toList()),
                pictures))
        .isEmpty();
    assertThat(LikelyCuts.in(both, frame -> Optional.empty())).isEmpty();
  }

  @SafeVarargs
  private static List<Pixels> join(List<Pixels>... clips) {
    List<Pixels> all = new ArrayList<>();
    for (List<Pixels> clip : clips) {
      all.addAll(clip);
    }
    return all;
  }

  private List<String> found(String name, List<List<Pixels>> rows) {
    return summary(open(name, rows, true), rows.get(0).size());
  }

  private LoadedDocument open(String name, List<List<Pixels>> rows, boolean auto) {
    Pixels sheet = new Pixels(SIDE * rows.get(0).size(), SIDE * rows.size());
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        Pixels frame = rows.get(row).get(column);
        new Renderer(sheet).draw(Sprite.of(frame, frame.bounds()).at(column * SIDE, row * SIDE));
      }
    }
    Path file = Art.write(folder.resolve(name + ".png"), sheet);
    GridRequest grid = new GridRequest(new Size(SIDE, SIDE), null, null, null, null);
    return Opener.open(
        List.of(file), new SheetOptions(grid, ClipRequest.NOTHING, null, null, List.of(), auto));
  }

  /** Each clip's name, and its first and last cell. */
  private static List<String> summary(LoadedDocument opened, int columns) {
    ToIntFunction<Frame> cell =
        frame -> frame.area().y() / SIDE * columns + frame.area().x() / SIDE;
    return opened.document().clips().stream()
        .map(
            clip ->
                clip.name()
                    + " "
                    + cell.applyAsInt(clip.frames().get(0))
                    + "-"
                    + cell.applyAsInt(clip.frames().get(clip.frames().size() - 1)))
        .toList();
  }
}
