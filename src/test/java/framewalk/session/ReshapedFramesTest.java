package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.AreaEdits;
import framewalk.edit.FrameEdits;
import framewalk.edit.HotspotPreset;
import framewalk.edit.Hotspots;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.session.commands.LooseCommands;
import framewalk.testing.Clips;
import framewalk.testing.Sheets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A figure whose rectangle is changed stands where its neighbours do. */
class ReshapedFramesTest extends SheetFixture {
  private static final Rect BODY = new Rect(40, 14, 10, 12);
  private static final Rect LEGS = new Rect(42, 28, 6, 6);
  private static final Rect WHOLE = BODY.union(LEGS);
  private static final Rect SWORD = new Rect(52, 30, 2, 9);
  private static final Point FEET = new Point(45, 34);

  /** Three like figures; the frames of the middle one have these areas, and stand on their own. */
  private void openWith(int neighboursLower, Rect... middle) {
    List<Rect> shapes = new ArrayList<>(List.of(BODY, LEGS, SWORD));
    List<Rect> areas = new ArrayList<>(List.of(middle));
    for (int dx : List.of(-30, 30)) {
      shapes.addAll(List.of(BODY.moved(dx, neighboursLower), LEGS.moved(dx, neighboursLower)));
      areas.add(dx < 0 ? 0 : areas.size(), WHOLE.moved(dx, neighboursLower));
    }
    png("row.png", Sheets.withShapes(100, 60, shapes));
    List<Frame> frames =
        areas.stream()
            .map(area -> Frame.of(area).withHotspot(HotspotPreset.BOTTOM.in(area.size())))
            .toList();
    desk.open(
        Clips.write(
            folder.resolve("row.clips.json"),
            Document.of(List.of(Sheet.of("row.png")), List.of(Clip.of("walk", frames)))));
  }

  private void reshape(UnaryOperator<Document> edit) {
    apply(state -> LooseCommands.reshape(state, edit));
  }

  private Point standsAt(int index) {
    Frame frame = desk.clip().frames().get(index);
    return desk.clip().hotspotOf(frame).plus(frame.area().x(), frame.area().y());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, -3})
  void aBodyMergedWithItsLegsStandsOnThem(int neighboursLower) {
    openWith(neighboursLower, BODY, LEGS);
    reshape(document -> AreaEdits.merge(document, 0, Set.of(BODY, LEGS)));
    assertThat(standsAt(1)).isEqualTo(FEET);
  }

  @Test
  void aRectangleStretchedOverTheLegsStandsOnThemAndNotOnItsEdge() {
    openWith(0, BODY);
    reshape(document -> AreaEdits.resize(document, 0, BODY, new Rect(37, 10, 14, 35)));
    assertThat(standsAt(1)).isEqualTo(FEET);
  }

  @Test
  void aFigureComesDownWhenStrayArtIsCutFromUnderIt() {
    Rect loose = WHOLE.union(SWORD);
    openWith(3, loose);
    reshape(document -> AreaEdits.resize(document, 0, loose, WHOLE));
    assertThat(standsAt(1)).isEqualTo(FEET);
  }

  @Test
  void aSwordBelowTheGroundLineDoesNotLiftTheFigure() {
    openWith(0, WHOLE, SWORD);
    reshape(document -> AreaEdits.merge(document, 0, Set.of(WHOLE, SWORD)));
    assertThat(standsAt(1)).isEqualTo(FEET);
  }

  @Test
  void aFigureInTheAirStaysThere() {
    openWith(9, BODY, LEGS);
    desk.editor.editCurrent("Jump", clip -> FrameEdits.nudge(clip, List.of(1), 0, 17));
    reshape(document -> AreaEdits.merge(document, 0, Set.of(BODY, LEGS)));
    assertThat(standsAt(1)).isEqualTo(FEET.plus(0, 9));
  }

  @Test
  void aRectangleSlidAroundItsFigureLeavesItStanding() {
    Rect roomy = new Rect(35, 8, 16, 26);
    openWith(0, roomy);
    Point before = standsAt(1);
    reshape(document -> AreaEdits.move(document, 0, roomy, roomy.moved(1, 4)));
    assertThat(standsAt(1)).isEqualTo(before);
  }

  @Test
  void cutAndDrawnFramesFollowTheHotspotThatTheirNeighboursWereGiven() {
    Rect pair = WHOLE.union(WHOLE.moved(30, 0));
    openWith(0, pair);
    reshape(document -> AreaEdits.remove(document, 0, Set.of(WHOLE.moved(30, 0))));
    desk.editor.editCurrent("Tune", clip -> Hotspots.withShown(clip, new Point(2, -3)));
    reshape(document -> AreaEdits.split(document, 0, pair, List.of(WHOLE, WHOLE.moved(30, 0))));
    apply(state -> LooseCommands.draw(state, new Rect(5, 2, 25, 50), "unused"));
    Point tuned = FEET.plus(2, -3);
    assertThat(List.of(standsAt(1), standsAt(2), standsAt(3)))
        .containsExactly(tuned, tuned.plus(30, 0), tuned.plus(-30, 0));
  }

  @Test
  void mergingKeepsTheEventsAndBoxesOfEveryPart() {
    openWith(0, BODY, LEGS);
    desk.editor.editCurrent(
        "Mark",
        clip ->
            FrameEdits.change(
                clip,
                List.of(1, 2),
                frame ->
                    frame
                        .withEvents(List.of("at " + frame.area().y()))
                        .withBoxes(List.of(new Box("hit", 0, 0, 2, 2)))));
    reshape(document -> AreaEdits.merge(document, 0, Set.of(BODY, LEGS)));
    Frame merged = desk.clip().frames().get(1);
    assertThat(merged.events()).containsExactly("at 14", "at 28");
    assertThat(merged.boxes())
        .containsExactly(new Box("hit", 0, 0, 2, 2), new Box("hit_2", 2, 14, 2, 2));
  }
}
