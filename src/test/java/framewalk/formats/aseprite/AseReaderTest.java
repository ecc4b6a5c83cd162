package framewalk.formats.aseprite;

import static framewalk.testing.Art.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.formats.read.Imported;
import framewalk.formats.read.SourceFile;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.playback.Schedule;
import framewalk.testing.TestAse;
import framewalk.testing.TestAse.Data;
import framewalk.testing.TestAse.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AseReaderTest {
  @TempDir Path folder;

  private static TestAse frames(int... durations) {
    TestAse ase = new TestAse(16, 8);
    Arrays.stream(durations).forEach(milliseconds -> ase.frame(picture("a"), milliseconds));
    return ase;
  }

  private Imported read(TestAse ase) {
    return new AseReader().read(new SourceFile(ase.write(folder.resolve("Hero.ASE"))));
  }

  private static Clip firstClip(Imported imported) {
    return imported.document().clips().get(0);
  }

  @Test
  void aFileWithNoTagsIsOneClipOfItsOwnPages() {
    Imported imported = read(frames(50, 125, 50));

    Clip clip = firstClip(imported);
    assertThat(imported.document().sheets()).containsExactly(Sheet.of("Hero.ASE"));
    assertThat(clip.name()).isEqualTo("Hero");
    assertThat(clip.fps()).isEqualTo(20);
    assertThat(clip.frames()).extracting(Frame::hold).containsExactly(1.0, 2.5, 1.0);
    assertThat(clip.frames()).extracting(Frame::page).containsExactly(0, 1, 2);
    assertThat(clip.frames()).extracting(Frame::area).containsOnly(new Rect(0, 0, 16, 8));
    assertThat(imported.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, 012, true, 0",
    "0, 1, 012, false, 0",
    "0, 2, 012, false, 1",
    "1, 0, 210, true, 0",
    "1, 1, 210, false, 0",
    "2, 0, 0121, true, 0",
    "2, 1, 012, false, 0",
    "2, 2, 01210, false, 0",
    "2, 3, 01210, false, 1",
    "3, 0, 2101, true, 0",
    "3, 1, 210, false, 0",
    "3, 2, 21012, false, 0",
    "9, 0, 012, true, 0"
  })
  void directionAndRepeatGiveTheMode(
      int direction, int repeat, String pass, boolean loop, int warnings) {
    Imported imported = read(frames(100, 100, 100).tag("walk", 0, 2, direction, repeat));

    Clip clip = firstClip(imported);
    assertThat(Schedule.of(clip).sequence().stream().map(String::valueOf))
        .containsExactly(pass.split(""));
    assertThat(clip.mode().loop()).isEqualTo(loop);
    assertThat(imported.warnings()).hasSize(warnings).allMatch(text -> text.contains("play once"));
  }

  @Test
  void aTagInsideAnotherPlaysInItsOwnWayWithItsTimes() {
    TestAse ase =
        frames(50, 50, 100, 50).tag("attack", 0, 3).tag("swing", 1, 2, TestAse.PING_PONG, 0);

    List<Frame> attack = firstClip(read(ase)).frames();

    assertThat(attack).extracting(Frame::page).containsExactly(0, 1, 2, 1, 3);
    assertThat(attack).extracting(Frame::hold).containsExactly(1.0, 1.0, 2.0, 1.0, 1.0);
  }

  @Test
  void repeatsInsideRepeatsCannotMultiplyPastTheLimit() {
    TestAse ase =
        frames(1, 1, 1).tag("a", 0, 2).tag("b", 0, 1, 0, 60_000).tag("c", 0, 0, 0, 60_000);

    assertThatThrownBy(() -> read(ase)).hasMessageContaining("a million frames");
  }

  @Test
  void tagsMayOverlapAndShareOrLackAName() {
    Imported imported = read(frames(1, 1, 1).tag("run", 0, 2).tag("run", 1, 2).tag(" ", 1, 1));

    assertThat(imported.document().clips())
        .extracting(clip -> clip.name() + clip.frames().stream().map(Frame::page).toList())
        .containsExactly("run[0, 1, 2]", "run_2[1, 2]", "Hero[1]");
    assertThat(imported.warnings()).isEmpty();
  }

  @Test
  void framesInNoTagAndTagsBeyondTheFramesAreReported() {
    Imported imported = read(frames(1, 1, 1, 1, 1, 1, 1, 1).tag("end", 7, 9).tag("gone", 8, 9));

    assertThat(imported.document().clips()).singleElement().returns("end", Clip::name);
    assertThat(imported.warnings())
        .satisfiesExactly(
            untagged -> assertThat(untagged).contains("no tag", "(frame 1, 2, 3, 4, 5 and 2 more)"),
            empty -> assertThat(empty).contains("left out (\"gone\")"),
            shortened -> assertThat(shortened).contains("shortened (\"end\")"));
  }

  @Test
  void aSliceIsABoxFromEachKeyUntilTheNext() {
    TestAse ase =
        frames(1, 1, 1, 1).slice("hit", new Key(3, Rect.EMPTY), new Key(1, new Rect(-1, 2, 3, 4)));

    List<Box> hit = List.of(new Box("hit", -1, 2, 3, 4));
    assertThat(firstClip(read(ase)).frames())
        .extracting(Frame::boxes)
        .containsExactly(List.of(), hit, hit, List.of());
  }

  @Test
  void aPivotIsTheHotspotOfEveryFrame() {
    Key first = new Key(1, new Rect(2, 3, 4, 4), new Point(1, 4));
    Key second = new Key(2, new Rect(5, 3, 4, 4), new Point(1, 4));

    Imported imported = read(frames(1, 1, 1).slice("feet", first, second));

    Clip clip = firstClip(imported);
    assertThat(clip.hotspot()).isEqualTo(new Point(3, 7));
    assertThat(clip.frames())
        .extracting(Frame::hotspot)
        .containsExactly(null, null, new Point(6, 7));
    assertThat(imported.warnings())
        .singleElement()
        .asString()
        .contains("\"feet\" gave the hotspot");
  }

  @Test
  void aSliceNamedForTheJobWinsAndOtherPivotsArePoints() {
    TestAse ase = frames(1).slice("sword", new Rect(1, 1, 4, 2), new Point(0, 1));
    ase.slice("Origin", new Rect(0, 0, 16, 8), new Point(8, 8));

    Clip clip = firstClip(read(ase.slice("eye", new Rect(6, 2, 1, 1), Point.ORIGIN)));

    assertThat(clip.hotspot()).isEqualTo(new Point(8, 8));
    assertThat(clip.frames().get(0).boxes()).containsExactly(new Box("sword", 1, 1, 4, 2));
    assertThat(clip.frames().get(0).points())
        .containsExactly(
            new NamedPoint("sword", new Point(1, 2)), new NamedPoint("eye", new Point(6, 2)));
  }

  @Test
  void aCelsUserDataCanBeAnEvent() {
    Imported imported = read(frames(1, 1).userData("event:footstep"));

    assertThat(firstClip(imported).frames())
        .extracting(Frame::events)
        .containsExactly(List.of(), List.of("footstep"));
    assertThat(imported.warnings()).isEmpty();
  }

  @Test
  void saysWhatElseWasNotKept() {
    TestAse ase = new TestAse(4, 4).frame(100);
    ase.chunk(0x2023, new Data().u32(0, 5, 2).u16(2, 2).zeros(16).text("outside").u32(1, 0));
    ase.tilemapLayer()
        .userData("event:on a layer")
        .tiles(0, 0, 0, 1)
        .layer(TestAse.VISIBLE, 0, 99, 255);
    ase.chunk(0x2022, new Data().u32(1, 1, 0).text("panel").u32(0, 0, 0, 4, 4, 1, 1, 2, 2));

    assertThat(read(ase).warnings())
        .satisfiesExactly(
            first -> assertThat(first).contains("nine-patch", "\"panel\""),
            second -> assertThat(second).contains("tileset is in another file"),
            third -> assertThat(third).contains("unknown kind"),
            fourth -> assertThat(fourth).contains("user data"));
  }

  @Test
  void overlappingTagsCannotMultiplyPastTheLimit() {
    TestAse ase = new TestAse(1, 1);
    IntStream.range(0, 1001).forEach(i -> ase.frame(100).tag("all", 0, 1000));

    assertThatThrownBy(() -> read(ase))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("a million frames");
  }

  @Test
  void aFileCutShortIsClaimedAndRefused() throws IOException {
    SourceFile file =
        new SourceFile(Files.write(folder.resolve("cut"), Arrays.copyOf(frames(1).bytes(), 140)));

    assertThat(new AseReader().recognises(file)).isTrue();
    assertThatThrownBy(() -> new AseReader().read(file))
        .hasMessage("the Aseprite file is cut short; save or copy it again");
  }
}
