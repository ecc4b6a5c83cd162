package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.ClipListEdits;
import framewalk.formats.catalog.ExportFormat;
import framewalk.formats.write.ExportOptions;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.session.export.ExportPlan;
import framewalk.session.export.ExportRun;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Clips;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import framewalk.testing.TestAse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** An artist goes on editing the Aseprite file that the clips came from. */
class ReimportTest extends LinkedSourceFixture {
  @Test
  void addedDataStaysOnItsArtWhenAFrameIsInsertedATagAddedAndATagRenamed() {
    desk.open(source(drawn("abcde").tag("walk", 0, 2).tag("jump", 3, 4)));
    NamedPoint hand = new NamedPoint("hand", new Point(5, 6));
    mark("walk", 1);
    editFrame("walk", 2, frame -> frame.withEvents(List.of("step")).withHotspot(new Point(1, 1)));
    edit("walk", clip -> clip.withHotspot(new Point(4, 8)).withVelocity(new Point(30, 0)));
    mark("jump", 0);
    editFrame("jump", 1, frame -> frame.withPoints(List.of(hand)));

    artistSaves(drawn("axbcdeyz").tag("walk", 0, 3).tag("leap", 4, 5).tag("die", 6, 7));

    assertThat(clips()).containsExactly("walk axb*c", "leap d*e", "die yz");
    assertThat(clip("walk").frames().get(3).events()).containsExactly("step");
    assertThat(clip("walk").frames().get(3).hotspot()).isEqualTo(new Point(1, 1));
    assertThat(clip("walk").hotspot()).isEqualTo(new Point(4, 8));
    assertThat(clip("walk").velocity()).isEqualTo(new Point(30, 0));
    assertThat(clip("leap").frames().get(1).points()).containsExactly(hand);
  }

  @ParameterizedTest
  @CsvSource({
    "abcd, abCd, abC*d", // repainted
    "abcd, abxd, abx*d", // drawn anew
    "abcd, cabd, c*abd", // moved
    "abcd, bcd, bc*d", // one before it deleted
    "abcd, xABCD, xABC*D", // a new palette, and a frame inserted
    "abab, xabab, xaba*b", // among repeats
    "abcd, xabd, xabd" // deleted
  })
  void aBoxFollowsItsFrame(String before, String after, String expected) {
    desk.open(source(drawn(before)));
    mark("hero", 2);

    artistSaves(drawn(after));

    assertThat(clips()).containsExactly("hero " + expected);
    assertThat(desk.editor.state().mergeWarnings()).hasSize(expected.contains("*") ? 0 : 1);
  }

  @Test
  void exportFollowsTheSourceInMemoryAndLeavesTheClipFileAlone() throws IOException {
    desk.open(source(drawn("abc").tag("walk", 0, 2)));
    mark("walk", 1);
    Path file = folder.resolve("game/hero.clips.json");
    desk.save(file);
    desk.runAll();
    String saved = Files.readString(file);
    source(drawn("xabc").tag("run", 0, 3));

    new ExportRun(
            file,
            () -> Opener.open(List.of(file), SheetOptions.NONE),
            new ExportPlan(ExportFormat.FRAMEWALK, "out", ExportOptions.DEFAULT),
            target -> false)
        .once();

    Document exported = Clips.read(folder.resolve("game/out/hero.clips.json"));
    assertThat(exported.clip("run").orElseThrow().frames())
        .map(frame -> frame.boxes().size())
        .containsExactly(0, 0, 1, 0);
    assertThat(file).hasContent(saved);
  }

  @Test
  void aFileWhoseSourceIsUnchangedOpensUnchanged() {
    desk.open(source(drawn("abc").tag("walk", 0, 2).slice("hurt", new Rect(0, 0, 2, 2))));
    edit("walk", clip -> clip.withFrames(clip.frames().subList(1, 3)));
    Path file = folder.resolve("hero.clips.json");
    desk.save(file);
    desk.runAll();

    desk.open(file);

    assertThat(desk.editor.state().isDirty()).isFalse();
    assertThat(desk.clip().frames()).hasSize(2);
  }

  @Test
  void theSourceDecidesTheTimingUnlessItWasChangedHere() {
    desk.open(source(drawn("ab").tag("kept", 0, 1).tag("followed", 0, 1)));
    edit("kept", clip -> clip.withFps(3));

    artistSaves(
        new TestAse(40, 8)
            .frame(art('a', 40, 0), 50)
            .frame(art('b', 40, 0), 200)
            .tag("kept", 0, 1)
            .tag("followed", 0, 1, TestAse.REVERSE, 0));

    assertThat(clip("kept").fps()).isEqualTo(3);
    assertThat(Schedule.of(clip("followed")).durationsMs()).containsExactly(200.0, 50.0);
  }

  @Test
  void aSliceFollowsTheSourceUnlessItWasChangedOrDeletedHere() {
    Function<Integer, TestAse> sliced =
        x -> drawn("abc").slice("hurt", new Rect(x, 0, 2, 2)).slice("hit", new Rect(9, 0, 2, 2));
    desk.open(source(sliced.apply(0)));
    editFrame("hero", 0, frame -> frame.withBoxes(frame.boxes().subList(0, 1)));

    artistSaves(sliced.apply(5));
    assertThat(desk.clip().frames().get(0).boxes()).containsExactly(new Box("hurt", 5, 0, 2, 2));

    editFrame("hero", 0, frame -> frame.withBoxes(List.of(new Box("hurt", 1, 1, 1, 1))));
    artistSaves(sliced.apply(7));
    assertThat(desk.clip().frames().get(0).boxes()).containsExactly(new Box("hurt", 1, 1, 1, 1));
  }

  @Test
  void copiesFollowRenamesStayAndDeletedClipsDoNotComeBack() {
    desk.open(source(drawn("abcd").tag("right", 0, 1).tag("unused", 2, 3)));
    desk.editor.edit(
        "Copy",
        document ->
            ClipListEdits.rename(
                ClipListEdits.duplicate(document, Set.of("right")), "right_2", "left"));
    desk.editor.edit("Delete", document -> ClipListEdits.delete(document, Set.of("unused")));

    artistSaves(drawn("abxcd").tag("east", 0, 2).tag("unused", 3, 4));

    assertThat(clips()).containsExactly("east abx", "left abx");
  }

  @Test
  void aNameGivenToAnotherTagDoesNotTakeTheOldOnesData() {
    desk.open(source(drawn("ab").tag("walk", 0, 1)));
    mark("walk", 0);

    artistSaves(drawn("abxy").tag("run", 0, 1).tag("walk", 2, 3));

    assertThat(clips()).containsExactly("run a*b", "walk xy");
  }

  @Test
  void aClipMadeHereMovesItsDataWithTheArtOnALargerCanvas() {
    desk.open(source(drawn("ab")));
    Frame marked = desk.clip().frames().get(1).withBoxes(List.of(HIT));
    desk.editor.edit(
        "Add", document -> ClipListEdits.add(document, List.of(Clip.of("idle", List.of(marked)))));

    artistSaves(new TestAse(50, 8).frame(art('a', 50, 5), 100).frame(art('b', 50, 5), 100));

    assertThat(clip("idle").hotspot()).isEqualTo(new Point(5, 0));
    assertThat(clip("idle").frames().get(0).boxes()).containsExactly(HIT.withBounds(6, 2, 3, 4));
  }

  @Test
  void aClipMadeHereIsToldOfWhenItsArtLeavesTheSource() {
    desk.open(source(drawn("abc")));
    desk.editor.edit(
        "Add",
        document ->
            ClipListEdits.add(
                document, List.of(Clip.of("idle", desk.clip().frames().subList(1, 2)))));

    artistSaves(drawn("ac"));

    assertThat(desk.editor.state().mergeWarnings()).singleElement().asString().contains("\"idle\"");
  }

  @Test
  void aClipMadeHereKeepsItsArt() {
    desk.open(source(drawn("abc")));
    desk.editor.edit(
        "Add",
        document ->
            ClipListEdits.add(
                document, List.of(Clip.of("idle", desk.clip().frames().subList(1, 2)))));

    artistSaves(drawn("xyabc"));

    assertThat(clips()).containsExactly("hero xyabc", "idle b");
  }

  @Test
  void aTagThatGoesLeavesItsDataUntilItIsBack() {
    TestAse whole = drawn("abcdef").tag("walk", 0, 1).tag("jump", 2, 3).tag("plain", 4, 5);
    desk.open(source(whole));
    mark("jump", 1);

    artistSaves(drawn("ab").tag("walk", 0, 1));
    assertThat(clips()).containsExactly("walk ab", "jump ..*");
    assertThat(desk.editor.state().mergeWarnings()).first().asString().contains("\"jump\"");

    edit("walk", clip -> clip.withFps(3));
    artistSaves(whole);
    assertThat(clips()).containsExactly("walk ab", "jump cd*", "plain ef");
  }

  @Test
  void aLargerCanvasMovesTheDataWithTheArt() {
    desk.open(source(drawn("ab")));
    mark("hero", 1);
    edit("hero", clip -> clip.withHotspot(new Point(1, 8)));

    artistSaves(new TestAse(50, 8).frame(art('a', 50, 5), 100).frame(art('b', 50, 5), 100));

    assertThat(desk.clip().hotspot()).isEqualTo(new Point(6, 8));
    assertThat(desk.clip().frames().get(1).boxes()).containsExactly(HIT.withBounds(6, 2, 3, 4));
  }

  @Test
  void undoTakesBackOurEditsAndNotTheSources() {
    desk.open(source(drawn("ab")));
    mark("hero", 0);
    mark("hero", 1);
    artistSaves(drawn("xab"));

    desk.editor.undo();
    assertThat(clips()).containsExactly("hero xa*b");
    desk.editor.redo();
    assertThat(clips()).containsExactly("hero xa*b*");
  }

  @Test
  void aSourceCaughtHalfWrittenChangesNothing() throws IOException {
    Path source = source(drawn("ab"));
    desk.open(source);
    byte[] next = drawn("xab").bytes();

    Files.write(source, Arrays.copyOf(next, next.length / 2));
    desk.checkFiles();

    assertThat(clips()).containsExactly("hero ab");
    assertThat(desk.editor.state().materials().problems()).isEmpty();
    artistSaves(drawn("xab"));
    assertThat(clips()).containsExactly("hero xab");
  }

  @ParameterizedTest
  @EnumSource(names = {"GODOT", "PHASER", "PIXI", "LIBGDX", "ASEPRITE", "SPARROW"})
  void aRepackedAtlasIsFollowedToo(ExportFormat format) {
    Specimen art = Specimen.showcase();
    Clip plain =
        art.document()
            .clips()
            .get(0)
            .withName("walk")
            .withBoxes(List.of())
            .withEachFrame(frame -> Frame.of(frame.area()));
    Function<Integer, Path> packed =
        first ->
            new Specimen(
                    art.document()
                        .withClips(List.of(plain.withFrames(plain.frames().subList(first, 4)))),
                    art.sheet())
                .dataFile(format, folder);
    desk.open(packed.apply(1));
    mark("walk", 0);
    List<Integer> marked = shown(0).pixels();

    packed.apply(0);
    desk.checkFiles();

    assertThat(desk.clip().frames()).map(frame -> frame.boxes().size()).containsExactly(0, 1, 0, 0);
    assertThat(shown(1).pixels()).isEqualTo(marked);
  }

  private Show.Step shown(int step) {
    return new Show(desk.document(), desk.editor.state().pictures()).steps("walk").get(step);
  }
}
