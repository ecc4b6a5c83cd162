package framewalk.session.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import framewalk.analysis.Pictures;
import framewalk.edit.DirectionVariants;
import framewalk.edit.Flips;
import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Facing;
import framewalk.model.Frame;
import framewalk.model.Heading;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestDriveTest {
  private static final Rect STAGE = new Rect(-1000, -1000, 2000, 2000);
  private static final long SECOND = 1_000_000_000;

  private final TestDrive drive = new TestDrive();
  private Walker walker;

  @BeforeEach
  void draw(@TempDir Path folder) {
    walker = new Walker(folder);
  }

  private void use(Clip... clips) {
    drive.use(new Gaits(walker.subject(clips)));
  }

  @ParameterizedTest
  @CsvSource({
    "walk, false",
    "walk, true",
    "walk_right, false",
    "walk_right, true",
    "walk_left, false",
    "row_1, true"
  })
  void neverMoonwalksWhateverTheNameSays(String name, boolean flipped) {
    use(Flips.withX(walker.named(name), flipped));
    for (Facing way : List.of(Facing.LEFT, Facing.RIGHT)) {
      double from = drive.position().x();
      drive.press(way);
      drive.advance(SECOND, STAGE);
      assertThat(drive.clip().flip().x()).isEqualTo(way == Facing.LEFT);
      assertThat((drive.position().x() - from) * way.dx())
          .isCloseTo(walker.speed, withinPercentage(5));
      drive.release(way);
    }
  }

  @Test
  void anIdleLooksTheWayOfTheWalkEvenIfThatIsAMirroredClip() {
    use(DirectionVariants.mirrored(walker.named("walk_right")), walker.still("idle"));
    drive.press(Facing.LEFT);
    drive.release(Facing.LEFT);
    assertThat(drive.clip().name()).isEqualTo("idle");
    assertThat(drive.clip().flip().x()).isTrue();
  }

  @Test
  void aWalkWithNoVelocityBorrowsTheSideWalksSpeed() {
    use(
        walker.still("run_right").withVelocity(new Point(99, 0)),
        walker.still("walk_up"),
        walker.still("walk_left").withVelocity(new Point(-40, 0)));
    drive.press(Facing.UP);
    drive.advance(SECOND, STAGE);
    assertThat(drive.position()).isEqualTo(new Point(0, -40));
  }

  @Test
  void withNoSpeedToBorrowItStillMovesThoughItsFirstFrameIsBlank() {
    use(FrameEdits.insert(walker.still("walk"), 0, List.of(Frame.of(Rect.EMPTY))));
    drive.press(Facing.RIGHT);
    assertThat(drive.speed()).isPositive();
  }

  @Test
  void withNoIdleItHoldsTheFrameWithTheLegsTogether() {
    use(walker.clip);
    Frame standing = drive.frame().orElseThrow();
    drive.advance(SECOND / 3, STAGE);
    Pictures pictures = walker.subject(walker.clip).pictures();
    assertThat(drive.frame()).contains(standing);
    assertThat(drive.position()).isEqualTo(Point.ORIGIN);
    assertThat(pictures.artBounds(walker.clip, standing).width())
        .isLessThan(pictures.artBounds(walker.clip, walker.clip.frames().get(0)).width());
  }

  @Test
  void doesNotGoWhereNoClipCanShowNorWithOppositeKeysHeld() {
    use(walker.clip);
    Stream.of(Facing.UP, Facing.LEFT, Facing.RIGHT).forEach(drive::press);
    drive.advance(SECOND, STAGE);
    assertThat(drive.position()).isEqualTo(Point.ORIGIN);
  }

  @Test
  void aVelocityDownTheScreenSaysWhichWayAClipGoes() {
    Gaits gaits = new Gaits(walker.subject(walker.still("walk").withVelocity(new Point(0, 30))));
    assertThat(Stream.of(Heading.values()).filter(gaits::canGo)).containsExactly(Heading.DOWN);
  }

  @Test
  void aDiagonalClipDoesNotTakeTheStraightOnesPlace() {
    use(walker.still("walk_up_left"), walker.still("walk_left"));
    drive.press(Facing.LEFT);
    assertThat(drive.clip().name()).isEqualTo("walk_left");
  }

  @Test
  void twoKeysShowTheDiagonalOrItsMirrorAtTheSameSpeed() {
    use(
        walker.still("walk_ne").withVelocity(new Point(30, -40)),
        walker.still("walk_n"),
        walker.still("walk_w"));
    drive.press(Facing.UP);
    drive.press(Facing.LEFT);
    drive.advance(SECOND, STAGE);

    assertThat(drive.clip().name()).isEqualTo("walk_ne");
    assertThat(drive.clip().flip().x()).isTrue();
    assertThat(drive.position().x()).isEqualTo(drive.position().y()).isBetween(-35.4, -35.3);
    drive.release(Facing.LEFT);
    assertThat(drive.clip().name()).isEqualTo("walk_n");
  }

  @Test
  void runsWhenAskedAndComesBackAtTheOtherSide() {
    use(walker.clip, walker.still("run").withVelocity(new Point(1100, 0)));
    drive.press(Facing.RIGHT);
    drive.setPace(Gaits.Pace.RUN);
    drive.advance(SECOND, STAGE);
    assertThat(drive.position()).isEqualTo(new Point(-900, 0));
  }

  @Test
  void theCharacterGoesWhenItsLastClipDoes() {
    use(walker.clip);
    drive.press(Facing.RIGHT);
    use();
    assertThat(drive.frame()).isEmpty();
    assertThat(drive.speed()).isZero();
  }
}
