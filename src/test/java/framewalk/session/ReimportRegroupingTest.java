package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Frame;
import framewalk.model.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Frames go to other animations, and animations are split and joined. */
class ReimportRegroupingTest extends LinkedSourceFixture {
  @Test
  void dataGoesWithItsArtIntoAnotherTag() {
    desk.open(source(drawn("abcdef").tag("attack", 0, 4).tag("idle", 5, 5)));
    mark("attack", 2);
    mark("attack", 4);

    artistSaves(drawn("abcdef").tag("attack", 0, 1).tag("recover", 2, 3).tag("idle", 4, 5));

    assertThat(clips()).containsExactly("attack ab", "idle e*f", "recover c*d");
    assertThat(desk.editor.state().mergeWarnings())
        .containsExactly(
            "hero.aseprite: frames have moved from one clip to another: \"attack\" to \"recover\", \"attack\" to \"idle\"");
  }

  @Test
  void theFirstTagsOfAFileGetTheDataOfTheirFrames() {
    desk.open(source(drawn("abcdef")));
    mark("hero", 3);

    artistSaves(drawn("abcdef").tag("idle", 0, 1).tag("walk", 2, 3).tag("jump", 4, 5));

    assertThat(clips()).contains("idle ab", "walk cd*", "jump ef");
  }

  @Test
  void theClipsThatOneIsSplitIntoGetItsSettings() {
    desk.open(source(drawn("abcdef")));
    edit("hero", clip -> clip.withHotspot(new Point(4, 8)).withFps(3).withBoxes(List.of(HIT)));

    artistSaves(drawn("abcdef").tag("idle", 0, 1).tag("walk", 2, 3).tag("jump", 4, 5));

    assertThat(clips()).containsExactly("hero abcdef", "idle ab", "walk cd", "jump ef");
    assertThat(desk.document().clips())
        .allMatch(clip -> clip.hotspot().equals(new Point(4, 8)) && clip.fps() == 3)
        .allMatch(clip -> clip.boxes().equals(List.of(HIT)));
  }

  @Test
  void theFramesOfJoinedClipsCarryTheirClipsHotspotAndBoxes() {
    desk.open(source(drawn("abc").tag("rise", 0, 1).tag("fall", 2, 2)));
    edit("fall", clip -> clip.withHotspot(new Point(4, 8)).withBoxes(List.of(HIT)));

    artistSaves(drawn("abc").tag("jump", 0, 2));

    assertThat(clips()).containsExactly("jump abc*", "fall c");
    assertThat(clip("jump").frames())
        .map(Frame::hotspot)
        .containsExactly(null, null, new Point(4, 8));
  }

  @Test
  void aClipThatIsJoinedToAnotherStaysAndFollowsItsArt() {
    desk.open(source(drawn("abc").tag("rise", 0, 1).tag("fall", 2, 2)));

    artistSaves(drawn("dabc").tag("jump", 0, 3));

    assertThat(clips()).containsExactly("jump dabc", "fall c");
    assertThat(desk.editor.state().mergeWarnings())
        .satisfiesExactly(
            kept -> assertThat(kept).contains("kept", "\"fall\""),
            renamed -> assertThat(renamed).contains("renamed", "\"rise\" to \"jump\""));

    mark("fall", 0);
    artistSaves(drawn("deabc").tag("jump", 0, 4));

    assertThat(clips()).containsExactly("jump deabc", "fall c*");
  }

  @Test
  void aClipGoesWithItsTagAndThatIsSaid() {
    desk.open(source(drawn("abc").tag("jump", 0, 2).tag("fall", 2, 2)));

    artistSaves(drawn("abc").tag("jump", 0, 2));

    assertThat(clips()).containsExactly("jump abc");
    assertThat(desk.editor.state().mergeWarnings())
        .singleElement()
        .asString()
        .contains("removed", "\"fall\"");
  }
}
