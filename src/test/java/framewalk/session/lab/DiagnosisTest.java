package framewalk.session.lab;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.check.Rule;
import framewalk.analysis.walk.RealClips;
import framewalk.edit.Flips;
import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.session.assets.SheetImages;
import framewalk.testing.Desk;
import framewalk.testing.RealData;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
  private Walker walker;

  @BeforeEach
  void draw(@TempDir Path folder) {
    walker = new Walker(folder);
  }

  private Clip mended(Clip clip, Rule rule) {
    Diagnosis diagnosis =
        Diagnosis.of(walker.subject(clip)).stream()
            .filter(each -> each.finding().rule() == rule)
            .findFirst()
            .orElseThrow();
    Clip mended = Optional.ofNullable(diagnosis.mended()).orElseThrow();
    assertThat(Diagnosis.of(walker.subject(mended))).isEmpty();
    return mended;
  }

  private Clip endingWith(Frame... frames) {
    return FrameEdits.insert(walker.clip, 8, List.of(frames));
  }

  @Test
  void anEmptyFrameOrOneOffTheSheetIsRemoved() {
    assertThat(mended(endingWith(Frame.of(new Rect(0, 0, 4, 4))), Rule.EMPTY_FRAME))
        .isEqualTo(walker.clip);
    assertThat(mended(endingWith(Frame.of(new Rect(0, 900, 4, 4))), Rule.OUTSIDE_SHEET))
        .isEqualTo(walker.clip);
  }

  @Test
  void aRepeatOfTheFirstFrameIsRemovedAndHandsOverItsEvents() {
    Clip clip = endingWith(walker.clip.frames().get(0).withEvents(List.of("step")));
    assertThat(mended(clip, Rule.LOOP_STUTTER))
        .isEqualTo(FrameEdits.withEventOn(walker.clip, "step", List.of(0)));
  }

  @Test
  void aSlidingVelocityIsCorrectedAlongTheGroundOnly() {
    Clip mended = mended(walker.clip.withVelocity(new Point(-5, 7)), Rule.FOOT_SLIDE);
    assertThat(mended.velocity()).isEqualTo(new Point(walker.speed, 7));
  }

  @Test
  void aMissingSheetIsAFault() {
    Desk desk = new Desk();
    desk.open(documentOf(clipOf(2)));
    assertThat(Diagnosis.of(Subject.of(desk.editor.state(), desk.document().clips())))
        .singleElement()
        .satisfies(
            found -> {
              assertThat(found.finding().rule()).isEqualTo(Rule.MISSING_IMAGE);
              assertThat(found.finding().message()).contains("sheet.png");
              assertThat(found.mended()).isNull();
            });
  }

  @ParameterizedTest
  @CsvSource({
    "xna-platformer-player/run.png, 0, false",
    "xna-platformer/monstera-run.png, 0, true",
    "xna-platformer/monsterb-idle.png, 0, false",
    "lpc/male-light.png, 11, true",
    "lpc/male-light.png, 10, false"
  })
  void steadyingAFrameOfARealSheetRemovesItsJitter(String file, int rowIndex, boolean flipped) {
    RealClips.Row row = RealClips.row(file, rowIndex);
    SheetImages images = new SheetImages(RealData.path("sheets")).loadedFor(row.document());
    Clip clip = Flips.withX(row.clip(), flipped);
    List<Diagnosis> found =
        Stream.of(new Point(1, 0), new Point(-2, 0), new Point(0, 1), new Point(2, -2))
            .flatMap(
                by ->
                    Stream.of(0, 3, 4, 6)
                        .map(frame -> FrameEdits.nudge(clip, List.of(frame), by.x(), by.y())))
            .flatMap(
                planted ->
                    Diagnosis.of(new Subject(List.of(planted), List.of(row.sheet()), images))
                        .stream())
            .toList();
    assertThat(found).isNotEmpty();
    assertThat(found)
        .filteredOn(
            each ->
                each.mended() == null
                    || !Diagnosis.of(
                            new Subject(List.of(each.mended()), List.of(row.sheet()), images))
                        .isEmpty())
        .extracting(Diagnosis::finding)
        .isEmpty();
  }
}
