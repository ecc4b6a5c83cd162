package framewalk.edit;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static framewalk.testing.Clips.holding;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Facing;
import framewalk.model.Flip;
import framewalk.model.Heading;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.testing.Art;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionVariantsTest {
  @ParameterizedTest
  @CsvSource({
    "walk_right, , walk_left",
    "WalkLeft2, , WalkRight2",
    "RUN-EAST, , RUN-WEST",
    "left-walk, , right-walk",
    "walk_up_left, , walk_up_right",
    "walk_ne, , walk_nw",
    "look_up_left, LEFT, look_up_right",
    "upright, , upright_mirrored",
    "walk_down, , walk_down_mirrored",
    "run, RIGHT, run_left",
    "look_up, RIGHT, look_up_left",
    "fall_back, LEFT, fall_back_right"
  })
  void aMirroredClipIsNamedInTheSameStyle(String name, Facing facing, String expected) {
    assertThat(DirectionVariants.mirrored(clipOf(1).withName(name).withFacing(facing)).name())
        .isEqualTo(expected);
  }

  @Test
  void itFacesAndMovesTheOtherWay() {
    Clip left =
        DirectionVariants.mirrored(clipOf(1).withName("walk_right").withVelocity(new Point(30, 5)));
    assertThat(left.facing()).isEqualTo(Facing.LEFT);
    assertThat(left.velocity()).isEqualTo(new Point(-30, 5));
  }

  @Test
  void aDiagonalIsMirroredToTheOtherDiagonalAndSharesItsAction() {
    Clip drawn = clipOf(1).withName("WalkDownLeft");
    Clip mirrored = DirectionVariants.mirrored(drawn);
    assertThat(mirrored.heading()).isEqualTo(Heading.DOWN_RIGHT);
    assertThat(Flips.withX(mirrored, false).heading()).isEqualTo(Heading.DOWN_LEFT);

    Document document =
        Document.of(
            List.of(Sheet.of("a.png")),
            List.of(drawn, mirrored, drawn.withName("walk_n"), drawn.withName("run_ne")));
    assertThat(DirectionVariants.of(document, drawn))
        .extracting(Clip::name)
        .containsExactly("WalkDownRight", "walk_n");
  }

  @Property(seed = "1", tries = 100)
  void itIsDrawnAsTheExactMirror(
      @ForAll boolean x,
      @ForAll boolean y,
      @ForAll boolean hotspot,
      @ForAll @IntRange(min = -2, max = 12) int own) {
    Clip clip =
        FrameEdits.change(
            clipOf(3).withHotspot(new Point(3, 7)).withFlip(new Flip(x, y, hotspot)),
            List.of(1),
            frame -> frame.withTrim(new Rect(1, 2, 13, 11)).withHotspot(new Point(own, 9)));
    for (int frame = 0; frame < 3; frame++) {
      Pixels drawn = drawn(clip, frame);
      int[] mirror = IntStream.range(0, 40 * 40).map(i -> drawn.get(39 - i % 40, i / 40)).toArray();
      assertThat(drawn(DirectionVariants.mirrored(clip), frame).argb())
          .isEqualTo(mirror)
          .isNotEqualTo(drawn.argb());
    }
  }

  private static Pixels drawn(Clip clip, int frame) {
    Pixels target = new Pixels(40, 40);
    new Renderer(target)
        .draw(Sprite.of(Art.numbered(24, 8), clip, clip.frames().get(frame)).at(20, 20));
    return target;
  }

  @Test
  void timingGoesToTheOtherDirectionsOfTheActionOnly() {
    Clip model =
        FrameEdits.withEventOn(holding(List.of(1.0, 3.0)), "step", List.of(1))
            .withName("walk_left")
            .withFps(5)
            .withMode(PlayMode.ONCE);
    Clip longer = clipOf(3).withName("walk_up");
    Clip run = clipOf(2).withName("run_left");
    Document document = documentOf(model, clipOf(2).withName("WalkRight"), longer, run, clipOf(2));
    assertThat(DirectionVariants.shareTiming(document, model).clips())
        .containsExactly(
            model,
            model.withName("WalkRight"),
            longer.withFps(5).withMode(PlayMode.ONCE),
            run,
            clipOf(2));
  }
}
