package framewalk.session;

import static framewalk.testing.Clips.clipOf;
import static framewalk.testing.Clips.documentOf;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.ClipListEdits;
import framewalk.edit.FrameEdits;
import framewalk.edit.Hotspots;
import framewalk.edit.Mark;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Layer;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.session.clipboard.Clipboard;
import framewalk.session.clipboard.CopyPaste;
import framewalk.testing.Art;
import framewalk.testing.Atlases;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CopyPasteTest {
  private static final Mark HIT = new Mark(Mark.Kind.BOX, "hit");
  private static final Map<String, Integer> COLORS =
      Map.of("run_0", 0xffff0000, "run_1", 0xff00ff00, "sit_0", 0xff0000ff, "fly_0", 0xffffff00);

  private final Clipboard clipboard = new Clipboard();
  private long saves;
  @TempDir Path folder;

  private final class Tab {
    final Desk desk = new Desk();
    final CopyPaste edits;

    Tab(Consumer<Desk> opening) {
      desk.clipboard = clipboard;
      opening.accept(desk);
      edits = desk.session.copyPaste();
    }

    void select(String... names) {
      desk.editor.select(now -> now.selecting(List.of(names)));
    }

    void copyClip(String name) {
      select(name);
      edits.copyClips();
    }

    List<String> names() {
      return desk.document().clips().stream().map(Clip::name).toList();
    }

    List<Show.Step> steps(String clip) {
      desk.runAll();
      assertThat(desk.failures).isEmpty();
      return new Show(desk.document(), desk.editor.state().pictures()).steps(clip);
    }

    Tab savedAndReopened() throws IOException {
      Path file = Files.createDirectories(folder.resolve("saved/deep")).resolve("b.clips.json");
      desk.runAll();
      desk.save(file);
      desk.runAll();
      return open(file);
    }
  }

  private Tab open(Path file) {
    return new Tab(desk -> desk.open(file));
  }

  private Tab open(Document document) {
    return new Tab(desk -> desk.open(document));
  }

  private Path character(String name, Document document, Pixels sheet) throws IOException {
    Path own = Files.createDirectories(folder.resolve(name));
    Art.write(own.resolve("sheet.png"), sheet);
    return Clips.write(own.resolve(name + ".clips.json"), document);
  }

  private Tab plain() throws IOException {
    Document document = documentOf(clipOf(2).withHotspot(new Point(4, 8)));
    return open(character("plain", document, Art.numbered(16, 8)));
  }

  /** On a sheet with a layer and a colour key, whose file has the name of the plain one's. */
  private Tab dressed(long seed) throws IOException {
    Specimen specimen = Specimen.random(seed);
    Pixels hat = Art.filled(specimen.sheet().width(), 4, 0xffff00ff);
    hat.fill(new Rect(0, 0, hat.width(), 1), 0xff123456);
    Document document =
        specimen
            .document()
            .withSheet(
                0,
                sheet -> sheet.withLayers(List.of(Layer.of("../hat.png"))).withColorKey(0xff00ff));
    Art.write(folder.resolve("hat.png"), hat);
    return open(character("dressed", document, specimen.sheet()));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aPastedClipPlaysAsItDidAndSurvivesASave(long seed) throws IOException {
    Tab from = dressed(seed);
    Tab to = plain();
    List<Show.Step> own = to.steps("walk");

    from.copyClip("walk");
    to.edits.pasteClips("Paste");

    assertThat(to.desk.clip().name()).isEqualTo("walk_2");
    assertThat(to.steps("walk_2")).isEqualTo(from.steps("walk"));
    Tab again = to.savedAndReopened();
    assertThat(again.steps("walk_2")).isEqualTo(from.steps("walk"));
    assertThat(again.steps("walk")).isEqualTo(own);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void pastedFramesStandOnTheSameHotspot(long seed) throws IOException {
    Tab from = dressed(seed);
    Tab to = plain();
    from.desk.editor.editCurrent(
        "Plain",
        clip ->
            clip.withFlip(Flip.NONE)
                .withFps(8)
                .withLook(to.desk.clip().look())
                .withMode(to.desk.clip().mode()));
    from.desk.session.frames().pickAll();
    from.edits.copyFrames();

    to.edits.pasteFrames("Paste");

    List<Show.Step> copied = from.steps("walk");
    assertThat(to.desk.session.frames().picked()).hasSameSizeAs(copied).startsWith(1);
    assertThat(to.savedAndReopened().steps("walk").subList(1, 1 + copied.size())).isEqualTo(copied);
  }

  @Test
  void aPasteIsOneStepToUndoInItsOwnDocument() throws IOException {
    Tab from = dressed(1);
    Tab to = plain();
    Document before = to.desk.document();
    from.edits.copyFrames();

    to.edits.pasteFrames("Paste");
    to.desk.editor.undo();

    assertThat(to.desk.document()).isEqualTo(before);
    assertThat(to.desk.editor.undoLabel()).isEmpty();
    assertThat(from.desk.editor.undoLabel()).isEmpty();
  }

  @Test
  void onlySheetsThatAreNeededAndMissingAreAdded() {
    Sheet same = documentOf().sheets().get(0).withImage("./sheet.png");
    Clip both = clipOf(2);
    both = FrameEdits.change(both, List.of(1), frame -> frame.withSheet(2));
    Tab from =
        open(Document.of(List.of(same, Sheet.of("unused.png"), Sheet.of("b.png")), List.of(both)));
    Tab to = open(documentOf(clipOf(1)));
    from.edits.copyClips();

    to.edits.pasteClips("Paste");
    to.edits.pasteClips("Paste");

    assertThat(to.desk.document().sheets()).map(Sheet::image).containsExactly("sheet.png", "b.png");
    assertThat(to.names()).containsExactly("walk", "walk_2", "walk_3");
    assertThat(to.desk.clip().frames()).map(Frame::sheet).containsExactly(0, 1);
  }

  @Test
  void aCopyFindsItsSheetAfterOthersHaveComeAndGone() {
    Tab tab = open(documentOf(clipOf(1)));
    tab.edits.copyClips();
    Sheet first = tab.desk.document().sheets().get(0);
    tab.desk.editor.edit("Add", now -> now.withSheets(List.of(first, Sheet.of("b.png"))));
    tab.desk.editor.edit("Remove", now -> Document.of(List.of(Sheet.of("b.png")), List.of()));

    tab.edits.pasteClips("Paste");

    assertThat(tab.desk.document().sheets().get(tab.desk.clip().frames().get(0).sheet()))
        .isEqualTo(first);
  }

  @Test
  void framesPastedWhereThereIsNoClipBecomeOne() {
    Tab to = open(documentOf());
    assertThat(to.edits.canPaste(CopyPaste.Subject.FRAMES)).isFalse();
    open(documentOf(clipOf(3))).edits.copyFrames();

    to.edits.pasteFrames("Paste");

    assertThat(to.desk.clip()).isEqualTo(clipOf(1));
  }

  @Test
  void aFramePastedIntoAnotherClipKeepsItsHotspot() {
    Tab tab = open(documentOf(clipOf(2).withHotspot(new Point(4, 8)), clipOf(0).withName("idle")));
    tab.edits.copyFrames();
    tab.select("idle");
    tab.edits.pasteFrames("Paste");
    assertThat(tab.desk.clip().frames()).map(Frame::hotspot).containsExactly(new Point(4, 8));
  }

  @Test
  void aCopyFollowsTheHotspotAndTheSkinOfItsOwnDocument() {
    Tab tab = open(documentOf(FrameEdits.nudge(clipOf(2), List.of(1), 1, 0)));
    tab.desk.session.frames().pickAll();
    tab.edits.copyFrames();
    tab.desk.editor.editCurrent("Hotspot", clip -> Hotspots.withShown(clip, new Point(4, 8)));
    tab.desk.editor.edit("Skin", now -> now.withSheet(0, sheet -> sheet.withImage("red.png")));

    tab.edits.pasteFrames("Paste");

    List<Frame> frames = tab.desk.clip().frames();
    assertThat(frames.subList(2, 4)).isEqualTo(frames.subList(0, 2));
  }

  @Test
  void aBoxKeepsItsPlaceBesideTheHotspotAndReplacesNoOther() {
    Clip armed =
        clipOf(1).withHotspot(new Point(4, 8)).withBoxes(List.of(new Box("hit", 5, 2, 3, 1)));
    open(documentOf(armed)).edits.copyMark(HIT, 0);
    Tab to =
        open(documentOf(clipOf(3).withHotspot(new Point(1, 6)).withFlip(Flip.NONE.withX(true))));

    assertThat(to.edits.pasteMark("Paste")).isEqualTo(HIT);
    to.desk.session.frames().pick(List.of(0, 1));
    Mark second = to.edits.pasteMark("Paste");

    Clip clip = to.desk.clip();
    assertThat(clip.frames())
        .map(frame -> frame.boxes().stream().map(Box::name).toList())
        .containsExactly(List.of("hit", "hit_2"), List.of("hit_2"), List.of());
    assertThat(second.shownIn(clip, clip.frames().get(1)))
        .isEqualTo(HIT.shownIn(armed, armed.frames().get(0)));
    assertThat(open(documentOf(clipOf(0))).edits.canPaste(CopyPaste.Subject.MARK)).isFalse();
  }

  /** Writes an atlas of these regions, in this order. Each has a colour of its own. */
  private Path atlas(String... regions) throws IOException {
    Path own = Files.createDirectories(folder.resolve("atlas"));
    Pixels page = new Pixels(16, 4);
    for (int i = 0; i < regions.length; i++) {
      page.fill(new Rect(4 * i, 0, 4, 4), COLORS.getOrDefault(regions[i], 0));
    }
    Path image = Art.write(own.resolve("page.png"), page);
    Path data =
        Files.writeString(own.resolve("a.xml"), Atlases.SPARROW.text("page.png", List.of(regions)));
    for (Path file : List.of(image, data)) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(10_000 * ++saves));
    }
    return data;
  }

  @Test
  void aLinkedClipFollowsItsArtAndBringsNoOtherAnimation() throws IOException {
    Tab from = open(atlas("run_0", "run_1", "sit_0"));
    List<Show.Step> run = from.steps("run");
    Tab to = plain();
    from.copyClip("run");
    assertThat(to.edits.pasteClips("Paste")).isEmpty();
    Tab again = to.savedAndReopened();

    atlas("fly_0", "sit_0", "run_1", "run_0");

    for (Tab tab : List.of(to, again)) {
      tab.desk.checkFiles();
      assertThat(tab.steps("run")).isEqualTo(run);
      assertThat(tab.names()).containsExactly("walk", "run");
    }
    Tab third = again.savedAndReopened();
    atlas("run_0", "run_1", "jump_0");
    third.desk.checkFiles();
    assertThat(third.names()).containsExactly("walk", "run");
  }

  @Test
  void aPastedClipStaysWhenItsAnimationIsRemoved() throws IOException {
    Tab from = open(atlas("sit_0", "run_0", "run_1"));
    Tab to = plain();
    from.copyClip("run");
    to.edits.pasteClips("Paste");
    to.desk.runAll();

    atlas("sit_0");
    to.desk.checkFiles();

    assertThat(to.names()).containsExactly("walk", "run");
    assertThat(to.desk.editor.state().mergeWarnings()).singleElement().asString().contains("run");
  }

  @Test
  void aClipThatWasCutFindsItsArtAfterARepack() throws IOException {
    Tab tab = open(atlas("run_0", "run_1", "sit_0"));
    List<Show.Step> run = tab.steps("run");
    tab.copyClip("run");
    tab.desk.editor.edit("Cut", now -> ClipListEdits.delete(now, Set.of("run")));
    atlas("sit_0", "run_1", "run_0");
    tab.desk.checkFiles();

    tab.edits.pasteClips("Paste");

    assertThat(tab.steps("run")).isEqualTo(run);
  }

  @Test
  void twoSkinsOfOneSourceStayApart() throws IOException {
    Tab from = open(atlas("run_0", "run_1", "sit_0"));
    Tab to = open(folder.resolve("atlas/a.xml"));
    Art.write(folder.resolve("atlas/red.png"), Art.filled(16, 4, 0xffaa0000));
    to.desk.editor.edit("Skin", now -> now.withSheet(0, sheet -> sheet.withImage("red.png")));
    List<Show.Step> red = to.steps("run");
    from.copyClip("run");

    assertThat(to.edits.pasteClips("Paste")).map(Clip::name).containsExactly("run_2");
    atlas("run_0", "run_1", "fly_0", "sit_0");
    to.desk.checkFiles();

    assertThat(to.steps("run")).isEqualTo(red);
    assertThat(to.steps("run_2")).isEqualTo(from.steps("run"));
  }
}
