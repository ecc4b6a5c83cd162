package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.ArtMask;
import framewalk.edit.AreaEdits;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.session.commands.LooseCommands;
import framewalk.session.commands.SheetCommands;
import framewalk.slicing.loose.LooseSprites;
import framewalk.testing.Clips;
import framewalk.testing.Sheets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Sheets with no grid, and editing their rectangles. */
class LooseSpritesTest extends SheetFixture {
  private static final List<Rect> SPRITES = Sheets.scattered();

  @Test
  void eachSpriteIsAFrameInReadingOrderThoughTheirTopsDiffer() {
    open("props.png", Sheets.loose());
    assertThat(sheet().grid()).isNull();
    assertThat(areas("props")).isEqualTo(SPRITES);
  }

  @Test
  void aSwordAndAShadowStayWithTheirOwners() {
    Pixels sheet = Sheets.loose();
    sheet.fill(new Rect(105, 8, 2, 14), Sheets.BLUE);
    sheet.fill(new Rect(28, 38, 20, 3), Sheets.BLUE);
    open("props.png", sheet);
    findSprites();

    assertThat(areas("props"))
        .hasSize(5)
        .contains(new Rect(78, 6, 29, 24), new Rect(23, 4, 31, 37));
  }

  @Test
  void aBodyStaysStillWhileAnArmStretchesItsRectangle() {
    Pixels body = Sheets.walker().crop(new Rect(0, 0, 32, 48));
    Pixels sheet = new Pixels(230, 60);
    List<Integer> lefts = List.of(2, 75, 170);
    lefts.forEach(left -> Sheets.paste(body, sheet, left, 5));
    sheet.fill(new Rect(55, 33, 34, 2), Sheets.BLUE);
    sheet.fill(new Rect(188, 33, 30, 2), Sheets.BLUE);
    open("fox.png", sheet);
    findSprites();

    Clip clip = clip("fox");
    Set<Point> onTheBody = new HashSet<>();
    for (int i = 0; i < lefts.size(); i++) {
      Frame frame = clip.frames().get(i);
      onTheBody.add(clip.hotspotOf(frame).plus(frame.area().x() - lefts.get(i), frame.area().y()));
    }
    assertThat(onTheBody).singleElement().extracting(Point::y).isEqualTo(50.0);
  }

  @Test
  void findingAgainPassesOverWhatTheUserHasNamed() {
    open("props.png", Sheets.loose());
    Clip named = Clip.of("door", List.of(Frame.of(SPRITES.get(0))));
    apply(state -> LooseCommands.addTakingFromDrafts(state.snapshot(), List.of(named)));
    assertThat(areas("props")).isEqualTo(SPRITES.subList(1, 5));

    findSprites();
    assertThat(names()).containsExactlyInAnyOrder("door", "props");
    assertThat(areas("props")).isEqualTo(SPRITES.subList(1, 5));
  }

  @Test
  void resizingLeavesTheHotspotAndEveryBoxOnTheArt() {
    open("props.png", Sheets.loose());
    desk.editor.editClips("box", clip -> clip.withBoxes(List.of(new Box("hurt", 1, 1, 5, 5))));
    Point before = hotspot(0);
    edit(document -> AreaEdits.resize(document, 0, SPRITES.get(0), new Rect(1, 5, 16, 25)));

    assertThat(hotspot(0)).isEqualTo(before.plus(2, 3));
    assertThat(desk.clip().boxesOf(frame(0))).containsExactly(new Box("hurt", 3, 4, 5, 5));
    assertThat(desk.clip().boxesOf(frame(1))).containsExactly(new Box("hurt", 1, 1, 5, 5));
  }

  @Test
  void aMergedFrameStandsWhereItsLargestPartDid() {
    open("props.png", Sheets.loose());
    Point ofTheLargest = hotspot(1);
    edit(document -> AreaEdits.merge(document, 0, Set.copyOf(SPRITES.subList(0, 2))));

    assertThat(areas("props")).hasSize(4).startsWith(new Rect(3, 4, 51, 26));
    assertThat(hotspot(0)).isEqualTo(ofTheLargest.plus(20, 0));
  }

  @Test
  void bothPartsOfACutFrameKeepItsPageRotationAndHoldAndTheFirstItsEvents() {
    Frame whole =
        Frame.of(new Rect(0, 0, 16, 4))
            .withPage(2)
            .withRotation(90)
            .withHold(3)
            .withEvents(List.of("step"));
    desk.open(Clips.documentOf(Clip.of("walk", List.of(whole))));
    List<Rect> parts = List.of(new Rect(0, 0, 8, 4), new Rect(8, 0, 8, 4));
    edit(document -> AreaEdits.split(document, 0, whole.area(), parts));

    Frame standing = whole.withHotspot(new Point(2, 8));
    assertThat(desk.clip().frames())
        .containsExactly(
            standing.withArea(parts.get(0)), standing.withArea(parts.get(1)).withEvents(List.of()));
  }

  @Test
  void spritesThatTouchAreCutAtTheJoinThoughTheirRectangleHasRoomToSpare() {
    List<Rect> shapes =
        List.of(new Rect(4, 4, 10, 12), new Rect(14, 9, 1, 1), new Rect(15, 4, 14, 12));
    Pixels sheet = Sheets.withShapes(34, 20, shapes);
    assertThat(LooseSprites.halves(sheet.bounds(), new ArtMask(sheet)))
        .containsExactly(new Rect(4, 4, 10, 12), new Rect(14, 4, 15, 12));
  }

  @Test
  void typingAFrameSizeGoesBackToAGrid() {
    open("props.png", Sheets.loose());
    apply(state -> SheetCommands.withGrid(state, Grid.of(69, 61)));
    assertThat(areas("props")).containsExactly(new Rect(0, 0, 69, 61), new Rect(69, 0, 69, 61));
  }

  private void findSprites() {
    apply(state -> SheetCommands.withLayout(state, null, LooseCommands.find(state)));
  }

  private void edit(UnaryOperator<Document> change) {
    apply(state -> LooseCommands.reshape(state, change));
  }

  private Frame frame(int index) {
    return desk.clip().frames().get(index);
  }

  private Point hotspot(int index) {
    return desk.clip().hotspotOf(frame(index));
  }
}
