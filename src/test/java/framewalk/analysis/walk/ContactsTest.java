package framewalk.analysis.walk;

import static framewalk.testing.Clips.clipOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.testing.Art;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContactsTest {
  private final Pixels sheet =
      Art.picture(
          "..xx......xx......xx....",
          "..xx......xx......xx....",
          "..xx......xx.....x..x...",
          "..xx......xx............",
          ".x..x.....xx............",
          ".x..x.....x.xx..........",
          "xx..xxx...xx............",
          "........................");

  private final Clip clip = clipOf(3).withHotspot(new Point(4, 7));

  private static Pictures picturesOf(Pixels pixels) {
    Picture picture = Picture.of(pixels);
    return frame -> Optional.of(picture);
  }

  @Test
  void areTheSolesOnTheGroundAndNoneInTheAir() {
    assertThat(Contacts.of(clip, picturesOf(sheet)))
        .containsExactly(
            List.of(new Rect(-4, -1, 2, 1), new Rect(0, -1, 3, 1)),
            List.of(new Rect(-2, -1, 2, 1)),
            List.of());
  }

  @ParameterizedTest
  @ValueSource(ints = {0x80000000, 0xff303030})
  void leaveOutAShadow(int shadow) {
    Clip standing = clip.withFrames(clip.frames().subList(0, 2));
    List<List<Rect>> plain = Contacts.of(standing, picturesOf(sheet));
    sheet.fill(new Rect(0, 7, 24, 1), shadow);

    assertThat(Contacts.of(standing, picturesOf(sheet))).isEqualTo(plain);
  }

  @Test
  void areEmptyWithoutAPicture() {
    assertThat(Contacts.of(clip, frame -> Optional.empty())).hasSize(3).allMatch(List::isEmpty);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 90, 180, 270})
  void aPoseShowsWhatTheRendererDraws(int rotation) {
    Pictures pictures = picturesOf(Art.numbered(9, 9));
    Frame frame =
        Frame.of(new Rect(1, 2, 3, 5)).withRotation(rotation).withTrim(new Rect(1, 2, 8, 9));
    for (Flip flip : List.of(Flip.NONE, new Flip(true, false, true), new Flip(true, true, false))) {
      Clip shown = clip.withFrames(List.of(frame)).withFlip(flip);
      Pixels drawn = new Pixels(32, 32);
      new Renderer(drawn).draw(pictures.sprite(shown, frame).orElseThrow().at(16, 16));
      Pose pose = Poses.of(shown, pictures).get(0);

      for (int i = 0; i < drawn.argb().length; i++) {
        assertThat(pose.at(i % 32 - 16, i / 32 - 16)).isEqualTo(drawn.argb()[i]);
      }
    }
  }
}
