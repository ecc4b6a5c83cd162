package framewalk.session.map;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.edit.FrameEdits;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.SavedExport;
import framewalk.model.Sheet;
import framewalk.session.editor.Snapshot;
import framewalk.slicing.clips.CutSheet;
import framewalk.testing.Art;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Cutting, joining and dragging on a sheet of six columns and six rows. */
class SeamsTest {
  private static final Grid GRID = Grid.of(8, 8);
  private static final SheetFace FACE =
      new SheetFace(CutSheet.of(Picture.of(Art.numbered(48, 48)), GRID), 0, false);

  private static Clip clip(String name, int... cells) {
    return Clip.of(
        name,
        IntStream.of(cells).mapToObj(cell -> Frame.of(GRID.cell(cell % 6, cell / 6))).toList());
  }

  private static Clip row(String name, int row) {
    return clip(name, IntStream.range(6 * row, 6 * row + 6).toArray());
  }

  private static Document of(Clip... clips) {
    return Document.of(List.of(Sheet.of("a.png").withGrid(GRID)), List.of(clips));
  }

  private static Optional<Seam> seam(Document document, int cell, boolean down) {
    return new ClipRuns(document, FACE).seamBefore(cell, down, "");
  }

  private static Seam seam(Document document, int cell) {
    return seam(document, cell, false).orElseThrow();
  }

  private static Document click(Document document, int cell) {
    return seam(document, cell).clicked(false);
  }

  private static Document shiftClick(Document document, int cell) {
    return seam(document, cell).clicked(true);
  }

  private static List<String> cellsIn(Document document) {
    return document.clips().stream()
        .map(
            clip ->
                clip.name()
                    + clip.frames().stream()
                        .map(frame -> frame.area().y() / 8 * 6 + frame.area().x() / 8)
                        .toList())
        .toList();
  }

  @Test
  void aSecondClickJoinsWhatTheFirstCut() {
    Document whole =
        of(row("row_1", 0).withFps(7).withEachFrame(frame -> frame.withHold(2)), row("row_2", 1));

    Document cut = click(whole, 2);

    assertThat(cellsIn(cut)).startsWith("row_1[0, 1]", "row_1_2[2, 3, 4, 5]");
    assertThat(cellsIn(click(cut, 4))).contains("row_1_3[4, 5]");
    assertThat(click(cut, 2)).isEqualTo(whole);
  }

  @Test
  void joinedFramesKeepTheirTimeAndPlace() {
    Clip second = clip("b", 6, 7).withFps(5).withHotspot(new Point(3, 4));

    Clip both = click(of(row("a", 0), second), 6).clips().get(0);

    assertThat(both.frames())
        .map(frame -> FrameEdits.millisOf(both, frame))
        .endsWith(100.0, 200.0, 200.0);
    assertThat(both.frames())
        .map(both::hotspotOf)
        .endsWith(Point.ORIGIN, new Point(3, 4), new Point(3, 4));
  }

  @Test
  void clipsThatLookDifferentAreNotJoined() {
    assertThat(
            seam(of(clip("a", 0, 1), clip("b", 2, 3).withFlip(Flip.NONE.withX(true))), 2).joins())
        .isFalse();
  }

  @Test
  void aCutGoesThroughNamedDirectionsWhereverTheyLie() {
    Clip mirrored = row("walk_right", 4).withFlip(Flip.NONE.withX(true));
    Document set = of(row("walk_down", 0), row("die", 1), row("walk_left", 4), mirrored);

    Document cut = shiftClick(set, 4);

    assertThat(cut.clips())
        .map(Clip::name)
        .containsExactly(
            "walk_down",
            "walk2_down",
            "die",
            "walk_left",
            "walk2_left",
            "walk_right",
            "walk2_right");
    assertThat(shiftClick(cut, 4)).isEqualTo(set);
  }

  @Test
  void rowsWithNoNamesAreCutInFours() {
    Document rows =
        of(IntStream.range(0, 6).mapToObj(i -> row("row_" + i, i)).toArray(Clip[]::new));

    assertThat(shiftClick(rows, 9).clips())
        .map(clip -> clip.frames().size())
        .containsExactly(3, 3, 3, 3, 3, 3, 3, 3, 6, 6);
    assertThat(shiftClick(rows, 31).clips())
        .map(clip -> clip.frames().size())
        .containsExactly(6, 6, 6, 6, 1, 5, 1, 5);
  }

  @Test
  void columnsAreCutAndLengthenedDownwards() {
    Document columns = of(clip("a", 0, 6, 12), clip("b", 1, 7, 13));

    assertThat(seam(columns, 7, false)).isEmpty();
    assertThat(cellsIn(seam(columns, 6, true).orElseThrow().clicked(true)))
        .containsExactly("a[0]", "a_2[6, 12]", "b[1]", "b_2[7, 13]");
    assertThat(cellsIn(seam(columns, 18, true).orElseThrow().movedTo(60)))
        .startsWith("a[0, 6, 12, 18, 24, 30]");
    assertThat(seam(of(row("a", 0), row("b", 1)), 11, true)).isEmpty();
  }

  @Test
  void anEndIsDraggedOverRowsButNeverPastTheOtherEnd() {
    Document one = of(clip("a", 2, 3, 4));

    assertThat(cellsIn(seam(one, 5).movedTo(8))).containsExactly("a[2, 3, 4, 5, 6, 7]");
    assertThat(cellsIn(seam(one, 5).movedTo(0))).containsExactly("a[2]");
    assertThat(cellsIn(seam(one, 2).movedTo(0))).containsExactly("a[0, 1, 2, 3, 4]");
    assertThat(cellsIn(seam(one, 2).movedTo(9))).containsExactly("a[4]");
  }

  @Test
  void twoClipsShareOutTheirFrames() {
    Document two = of(clip("a", 0, 1, 2), clip("b", 3, 4, 5));

    assertThat(cellsIn(seam(two, 3).movedTo(1))).containsExactly("a[0]", "b[1, 2, 3, 4, 5]");
    assertThat(cellsIn(seam(two, 3).movedTo(20))).containsExactly("a[0, 1, 2, 3, 4]", "b[5]");
  }

  @Test
  void aWalkThatComesBackOverItsCellsHasNoSeamInside() {
    assertThat(seam(of(clip("walk", 1, 2, 1, 0)), 2, false)).isEmpty();
  }

  @Test
  void aPlainNameNamesAllDirectionsAndSetsTheirMode() {
    Snapshot before =
        Snapshot.of(
            of(
                row("walk2_down", 0),
                row("walk2_up", 1).withMode(PlayMode.LOOP.withPingPong(true)),
                row("die", 2)));

    Snapshot named = ClipNaming.name(before, "walk2_down", "attack");

    assertThat(named.document().clips())
        .map(Clip::name)
        .containsExactly("attack_down", "attack_up", "die");
    assertThat(named.document().clips()).map(clip -> clip.mode().loop()).startsWith(false, true);
    assertThat(named.selected()).containsExactly("attack_down");
    assertThat(ClipNaming.name(named, "die", "attack_up").selected())
        .containsExactly("attack_up_2");
  }

  @Test
  void directionsOnOtherSheetsAreCutAndJoinedToo() {
    Document set =
        Document.of(
            List.of(Sheet.of("a.png"), Sheet.of("b.png")),
            List.of(
                row("walk_down", 0), row("walk_up", 0).withEachFrame(frame -> frame.withSheet(1))));

    assertThat(shiftClick(set, 4).clips())
        .map(Clip::name)
        .containsExactly("walk_down", "walk2_down", "walk_up", "walk2_up");
    assertThat(shiftClick(shiftClick(set, 4), 4)).isEqualTo(set);
  }

  @Test
  void savedExportsKeepAllTheirFrames() {
    Function<String, List<SavedExport>> exportOf =
        clips ->
            List.of(new SavedExport("gif", "out", new Extras(Map.of("clips", clips), Map.of())));
    Document cut = click(of(row("a", 0)).withExports(exportOf.apply("[\"a\"]")), 3);

    assertThat(cut.exports().get(0).options().json().get("clips")).contains("\"a\"", "\"a_2\"");
    assertThat(click(cut.withExports(exportOf.apply("[\"a_2\"]")), 3).exports())
        .isEqualTo(exportOf.apply("[\"a\"]"));
  }

  @Test
  void aJoinSpreadsNoBox() {
    Clip boxed = clip("a", 0, 1).withBoxes(List.of(new Box("hit", 0, 0, 4, 4, Extras.NONE)));

    Clip both = click(of(boxed, clip("b", 2)), 2).clips().get(0);

    assertThat(both.frames()).map(frame -> both.boxesOf(frame).size()).containsExactly(1, 1, 0);
  }
}
