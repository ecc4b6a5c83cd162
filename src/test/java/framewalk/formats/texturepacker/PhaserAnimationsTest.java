package framewalk.formats.texturepacker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.files.FileStamp;
import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.playback.Schedule;
import framewalk.testing.Art;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PhaserAnimationsTest extends AtlasFolder {
  private static final String TWO_FRAMES =
      "'frames': [{'key': 'hero', 'frame': 'b'}, {'key': 'hero', 'frame': 'a'}]";

  private Path atlas;

  @BeforeEach
  void writeAtlas() {
    atlas = write("hero.json", "{" + frames(0, "a", "b", "coin") + "}");
  }

  private Path animation(String members) {
    return write("all.json", "{'anims': [{'key': 'hop', " + members + "}]}");
  }

  private Clip hop(String members) {
    return read(animation(members)).document().clips().get(0);
  }

  @Test
  void openingEitherFileFindsTheOther() {
    Path animations = animation(TWO_FRAMES);
    SourceFile source = new SourceFile(atlas);

    assertThat(reader.read(source)).isEqualTo(read(animations));
    assertThat(outline(read(animations))).containsExactly("hop [1, 0]", "coin [2]");
    assertThat(source.stamps()).map(FileStamp::file).containsSubsequence(atlas, animations);
  }

  @Test
  void phasersDefaultsApply() {
    Clip hop = hop(TWO_FRAMES);

    assertThat(hop.fps()).isEqualTo(24);
    assertThat(hop.mode()).isEqualTo(PlayMode.ONCE);
    assertThat(hop.hotspot()).isEqualTo(new Point(2, 3));
  }

  @Test
  void theRateWinsOverTheTotalDuration() {
    assertThat(hop(TWO_FRAMES + ", 'frameRate': 8, 'duration': 1.6").fps()).isEqualTo(8);
    assertThat(hop(TWO_FRAMES + ", 'frameRate': null, 'duration': 400").fps()).isEqualTo(5);
  }

  @Test
  void aFramesDurationReplacesTheFrameTimeAndARepeatDelayHoldsTheLast() {
    Clip hop =
        hop(
            TWO_FRAMES.replace("'b'", "'b', 'duration': 50")
                + ", 'frameRate': 10, 'repeat': -1, 'repeatDelay': 300");

    assertThat(Schedule.of(hop).durationsMs()).containsExactly(50.0, 400.0);
  }

  @Test
  void aCountedRepeatPlaysOnceAndSaysSo() {
    Imported imported =
        read(
            animation(
                TWO_FRAMES + ", 'repeat': 2, 'yoyo': true, 'delay': 20, 'hideOnComplete': false"));

    assertThat(imported.document().clips().get(0).mode())
        .isEqualTo(PlayMode.ONCE.withPingPong(true));
    assertThat(imported.warnings())
        .hasSize(2)
        .anyMatch(text -> text.contains("play once"))
        .anyMatch(text -> text.contains("\"delay\""));
  }

  @Test
  void anAtlasWithTheSameFrameNamesDoesNotTakeAnothersAnimations() {
    Path enemy = write("enemy.json", "{" + frames(10, "a", "b") + "}");

    assertThat(outline(read(animation(TWO_FRAMES)))).startsWith("hop [1, 0]");
    assertThat(outline(read(enemy))).containsExactly("a [10]", "b [11]");
  }

  @Test
  void anAtlasInAFolderBelowIsKnownByItsFrames() {
    write("atlas/things.json", "{" + frames(10, "spin") + "}");

    Imported imported =
        read(
            animation(
                "'defaultTextureKey': 'props', 'frames': [{'frame': 'spin'}, {'key': 'hero', 'frame': 'a'}]"));

    assertThat(outline(imported)).startsWith("hop [10, 0]");
    assertThat(imported.document().sheets())
        .map(Sheet::image)
        .containsExactly("atlas/things.png", "hero.png");
  }

  @Test
  void anAtlasAndItsAnimationsMayHaveSuffixesThatTheImageLacks() {
    Art.write(folder.resolve("imp.png"), Art.numbered(20, 6));
    Path imp = write("imp_atlas.json", "{" + frames(10, "a", "b") + "}");
    write(
        "imp_anim.json", "{'anims': [{'key': 'hop', " + TWO_FRAMES.replace("hero", "imp") + "}]}");

    assertThat(outline(read(imp))).containsExactly("hop [11, 10]");
    assertThat(read(imp).document().sheets()).containsExactly(Sheet.of("imp.png"));
  }

  @Test
  void aTexturesKeyStandsForAllItsFrames() {
    write("fire.json", "{" + frames(0, "f10", "f9") + "}");

    assertThat(
            outline(read(write("one.json", "{'key': 'burn', 'type': 'frame', 'frames': 'fire'}"))))
        .containsExactly("burn [1, 0]");
  }

  @Test
  void aPlainImageIsOneFrame() {
    Art.write(folder.resolve("cat.png"), Art.numbered(3, 2));

    assertThat(hop("'frames': [{'key': 'cat', 'frame': '__BASE'}]").frames())
        .containsExactly(Frame.of(new Rect(0, 0, 3, 2)));
  }

  @Test
  void cellsOfASheetThatOnlyTheGameMeasuresAreRefused() {
    write("digits.json", "{" + frames(0, "0", "1") + "}");

    assertThatThrownBy(
            () -> hop("'frames': [{'key': 'dude', 'frame': 0}, {'key': 'dude', 'frame': 1}]"))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("texture \"dude\"");
  }

  @Test
  void oneMissingTextureLeavesTheRest() {
    Imported imported =
        read(
            animation(TWO_FRAMES + "}, {'key': 'fly', 'frames': [{'key': 'bird', 'frame': 'up'}]"));

    assertThat(outline(imported)).containsExactly("hop [1, 0]", "coin [2]");
    assertThat(imported.warnings()).singleElement().asString().contains("\"bird\"");
  }

  @Test
  void aDamagedNeighbourIsMentionedOnlyIfItHasTheAtlassName() {
    write("level.json", "{'key': 1, 'frames': ");
    write("hero.anims.json", "{'anims': [{'key': 'hop', 'frames': ");

    assertThat(read(atlas).warnings())
        .singleElement()
        .asString()
        .startsWith("hero.anims.json was left out: line 1");
  }
}
