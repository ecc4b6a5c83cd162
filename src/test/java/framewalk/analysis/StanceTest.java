package framewalk.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.Hotspots;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Sheets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StanceTest {
  private static final int CELL = 100;

  private final Pixels sheet = new Pixels(4 * CELL, CELL);

  /** A figure in a cell, with its feet round this x, and a long spear held to the right. */
  private Frame figure(int cell, int x) {
    int left = cell * CELL + x;
    Stream.of(
            new Rect(-5, 40, 10, 20),
            new Rect(-6, 60, 3, 10),
            new Rect(3, 60, 3, 10),
            new Rect(5, 45, 14, 2))
        .forEach(part -> sheet.fill(part.moved(left, 0), Sheets.BLUE));
    return Frame.of(new Rect(cell * CELL, 0, CELL, CELL));
  }

  private List<Clip> atFeet(Clip... clips) {
    Picture picture = Picture.of(sheet);
    Map<Clip, Clip> standing = Stance.atFeet(List.of(clips), frame -> Optional.of(picture));
    return Stream.of(clips).map(standing::get).toList();
  }

  @ParameterizedTest
  @CsvSource({"12, 12", "77, 77", "44, 44", "50, 50", "52, 50"})
  void theHotspotIsBetweenTheFeetAndAtTheCentreIfThatIs(int feet, int x) {
    Clip clip = Clip.of("idle", List.of(figure(0, feet), figure(1, feet)));
    assertThat(atFeet(clip).get(0).hotspot()).isEqualTo(new Point(x, 70));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFlippedClipStandsOnItsFeetAsShown(boolean withHotspot) {
    Clip clip =
        Clip.of("idle", List.of(figure(0, 20))).withFlip(new Flip(true, false, withHotspot));
    assertThat(Hotspots.shown(atFeet(clip).get(0))).isEqualTo(new Point(80, 70));
  }

  @Test
  void clipsShareAHotspotUnlessItWouldBeBesideTheirArt() {
    List<Clip> clips =
        atFeet(
            Clip.of("idle", List.of(figure(0, 20), figure(1, 20))),
            Clip.of("lean", List.of(figure(2, 22))),
            Clip.of("far", List.of(figure(3, 75))));
    assertThat(clips).extracting(clip -> clip.hotspot().x()).containsExactly(21.0, 21.0, 75.0);
  }

  @Test
  void framesThatWereAlignedStayAligned() {
    Clip clip =
        Clip.of("walk", List.of(figure(0, 20).withHotspot(new Point(-40, 0)), figure(1, 60)));
    Clip standing = atFeet(clip).get(0);
    assertThat(standing.frames())
        .map(standing::hotspotOf)
        .containsExactly(new Point(20, 70), new Point(60, 70));
  }
}
