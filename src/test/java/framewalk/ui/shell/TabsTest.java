package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.edit.Mark;
import framewalk.model.Document;
import framewalk.model.Grid;
import framewalk.model.Sheet;
import framewalk.session.Program;
import framewalk.storage.RecoverySlot;
import framewalk.storage.UserFolder;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Jvm;
import framewalk.ui.canvas.Camera;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Several characters in one window. */
class TabsTest extends WindowTest {
  private static final List<String> NAMES = List.of("ant", "bat", "cat");

  /**
   * An editor that edits each file in a tab, and says so once all the recovery copies are there.
   */
  public static void main(String[] arguments) {
    UserFolder home = new UserFolder(Path.of(arguments[0]));
    List<Path> files = Stream.of(arguments).skip(1).map(Path::of).toList();
    Platform.startup(
        () -> {
          Program program = new Program(home, System::nanoTime, Platform::runLater);
          EditorWindow window = new EditorWindow(program, new Stage(), new ScriptedChoosers());
          window.show();
          files.forEach(file -> window.open(List.of(file)));
          new AnimationTimer() {
            @Override
            public void handle(long now) {
              for (DocumentTab tab : window.tabs().documents()) {
                double fps = 21 + NAMES.indexOf(tab.state().name());
                tab.session.editor().editClips("Change FPS", clip -> clip.withFps(fps));
              }
              String[] copies =
                  home.recovery().toFile().list((folder, name) -> name.endsWith(".json"));
              if (copies != null && copies.length == files.size()) {
                System.out.println("edited");
              }
            }
          }.start();
        });
  }

  private Path character(String name) throws IOException {
    Path sheet = png(name + ".png", Art.numbered(32, 8));
    return Clips.write(
        folder.resolve(name + ".clips.json"),
        Document.of(
            List.of(Sheet.of(sheet.getFileName().toString()).withGrid(Grid.of(8, 8))),
            List.of(Clips.clipOf(4), Clips.clipOf(2).withName("idle"))));
  }

  private void openThree() throws IOException {
    for (String name : NAMES) {
      open(character(name));
    }
  }

  private <T> List<T> ofEach(Function<DocumentTab, T> value) {
    return fromFx(() -> window.tabs().documents().stream().map(value).toList());
  }

  private static double fpsOf(DocumentTab tab) {
    return tab.state().document().clips().get(0).fps();
  }

  private void awaitQuestion(String button) {
    await(() -> robot.lookup(button).tryQuery().isPresent());
  }

  @Test
  void clipsFramesAndBoxesAreCopiedBetweenTabs() throws IOException {
    open(character("ant"));
    keys(KeyCode.CONTROL, KeyCode.C);
    open(character("bat"));
    keys(KeyCode.CONTROL, KeyCode.V);
    assertThat(clip().name()).isEqualTo("walk_2");

    keys(KeyCode.SHIFT, KeyCode.B);
    keys(KeyCode.CONTROL, KeyCode.X);
    assertThat(Mark.allIn(clip())).isEmpty();
    keys(KeyCode.CONTROL, KeyCode.TAB);
    keys(KeyCode.CONTROL, KeyCode.V);
    assertThat(Mark.allIn(clip())).map(Mark::name).containsExactly("hit");

    keys(KeyCode.T);
    keys(KeyCode.P);
    keys(KeyCode.CONTROL, KeyCode.C);
    keys(KeyCode.CONTROL, KeyCode.TAB);
    keys(KeyCode.CONTROL, KeyCode.V);
    assertThat(clip().frames()).hasSize(5);
    assertThat(ofEach(tab -> tab.state().document().sheets().size())).containsExactly(1, 2);
  }

  @Test
  void anotherCharacterAddsATabAndAsksNothing() throws IOException {
    open(character("ant"));
    assertThat(robot.lookup("#tabs").tryQuery()).isEmpty();
    enter("fps", "13");

    open(character("bat"));

    assertThat(fromFx(() -> ((TabPane) node("#tabs")).getTabs()))
        .map(Tab::getText)
        .containsExactly("ant •", "bat");
    assertThat(stage.getTitle()).startsWith("bat.clips.json");

    open(folder.resolve("ant.clips.json"));

    assertThat(ofEach(TabsTest::fpsOf)).containsExactly(13.0, 8.0);
    assertThat(textOf("#saved")).isEqualTo("Unsaved changes");
  }

  @Test
  void aTabBuiltAheadShowsItsFileWithTheSwitchesAsLastSet() throws IOException {
    open(character("ant"));
    onFx(window.spare()::build);
    drawn();
    open(character("bat"));
    enter("fps", "13");
    keys(KeyCode.CONTROL, KeyCode.Z);

    assertThat(ofEach(tab -> tab.session.editor().undoLabel())).allMatch(Optional::isEmpty);
    assertThat(ofEach(DocumentTab::isDirty)).containsExactly(false, false);
    assertThat(labelsIn("#clips")).contains("walk", "idle");

    onFx(window.spare()::build);
    keys(KeyCode.B);
    open(character("cat"));

    assertThat(ofEach(tab -> tab.display.view().boundingBox.get()))
        .containsExactly(false, true, true);
  }

  @Test
  void clipFilesGivenTogetherGetATabEach() throws IOException {
    List<Path> files = List.of(character("ant"), character("bat"), folder.resolve("ant.png"));

    onFx(() -> window.open(files));

    await(() -> window.tabs().documents().size() == 3);
    assertThat(ofEach(tab -> tab.files().get(0))).containsExactlyInAnyOrderElementsOf(files);
  }

  @Test
  void eachHasItsOwnUndoSelectionAndView() throws IOException {
    openThree();
    enter("fps", "30");
    keys(KeyCode.DOWN);
    keys(KeyCode.CONTROL, KeyCode.EQUALS);
    keys(KeyCode.F3);
    Camera zoomed = viewport("preview").camera();

    keys(KeyCode.CONTROL, KeyCode.TAB);
    typeInto("fps", "10");
    keys(KeyCode.CONTROL, KeyCode.TAB);
    enter("fps", "20");
    assertThat(ofEach(TabsTest::fpsOf)).containsExactly(10.0, 20.0, 30.0);
    assertThat(viewport("preview").isFitted()).isTrue();

    keys(KeyCode.CONTROL, KeyCode.Z);
    keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(ofEach(TabsTest::fpsOf)).containsExactly(10.0, 8.0, 30.0);

    keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.TAB);
    click("cat •");
    assertThat(ofEach(tab -> tab.state().current().orElseThrow().name()))
        .containsExactly("walk", "walk", "idle");
    assertThat(ofEach(tab -> tab.display.view().onionSkin.get()))
        .containsExactly(false, false, true);
    assertThat(viewport("preview").camera().zoom()).isEqualTo(zoomed.zoom());
  }

  @Test
  void hiddenTabsStandStillButFollowTheirFiles() throws IOException {
    openThree();
    List<Long> clocks = ofEach(tab -> tab.session.transport().clockNanos());
    pass(125);

    assertThat(ofEach(tab -> tab.display.ticker().isRunning())).containsExactly(false, false, true);
    assertThat(ofEach(tab -> tab.panes().node().getScene() != null))
        .containsExactly(false, false, true);
    assertThat(ofEach(tab -> tab.session.transport().clockNanos()))
        .containsExactly(clocks.get(0), clocks.get(1), clocks.get(2) + 125_000_000);

    png("ant.png", Art.numbered(64, 8));
    Path bat = folder.resolve("bat.clips.json");
    Clips.write(bat, Clips.read(bat).withEachClip(clip -> clip.withFps(3)));

    Function<DocumentTab, Integer> columns = tab -> tab.state().cutSheet().orElseThrow().columns();
    await(() -> ofEach(columns).equals(List.of(8, 4, 4)));
    await(() -> ofEach(TabsTest::fpsOf).equals(List.of(8.0, 3.0, 8.0)));
    assertThat(state().name()).isEqualTo("cat");
  }

  @Test
  void closingAsksOnlyAboutThatTabAndShowsItsNeighbour() throws IOException {
    openThree();
    enter("fps", "30");
    keys(KeyCode.CONTROL, KeyCode.TAB);

    keys(KeyCode.CONTROL, KeyCode.W);
    assertThat(state().name()).isEqualTo("bat");
    keys(KeyCode.CONTROL, KeyCode.W);
    keys(KeyCode.CONTROL, KeyCode.W);
    awaitQuestion("Don't Save");
    click("Don't Save");

    await(() -> robot.lookup("#open-sample").tryQuery().isPresent());
    await(
        () ->
            Objects.requireNonNullElse(
                        folder.resolve("home/recovery").toFile().list(), new String[0])
                    .length
                == 0);
    assertThat(Clips.read(folder.resolve("cat.clips.json")).clips().get(0).fps()).isEqualTo(8);
  }

  @Test
  void quittingAsksOnceAboutAllThatIsUnsaved() throws IOException {
    openThree();
    enter("fps", "30");
    keys(KeyCode.CONTROL, KeyCode.TAB);
    typeInto("fps", "10");

    keys(KeyCode.CONTROL, KeyCode.Q);
    awaitQuestion("Save All");
    assertThat(String.join("\n", labelsIn(".dialog-pane")))
        .contains("ant.clips.json", "cat.clips.json")
        .doesNotContain("bat");
    click("Save All");

    await(() -> !stage.isShowing());
    assertThat(NAMES)
        .map(name -> Clips.read(folder.resolve(name + ".clips.json")).clips().get(0).fps())
        .containsExactly(10.0, 8.0, 30.0);
  }

  @Test
  void aSaveThatIsCancelledStopsTheQuitting() throws IOException {
    open(sampleFile("walker.png"));
    enter("fps", "10");
    open(character("bat"));
    enter("fps", "20");

    keys(KeyCode.CONTROL, KeyCode.Q);
    awaitQuestion("Save All");
    click("Save All");

    await(() -> tab().state().name().equals("walker"));
    assertThat(stage.isShowing()).isTrue();
    assertThat(ofEach(tab -> tab.state().isDirty())).containsExactly(true, true);
  }

  @Test
  @Timeout(120)
  void anEditorThatIsKilledGivesEachTabBackButNotBefore() throws Exception {
    List<String> headless =
        List.of("-Dglass.platform=Monocle", "-Dmonocle.platform=Headless", "-Dprism.order=sw");
    Path ant = character("ant");
    character("cat");
    Process other =
        Jvm.start(
            headless,
            TabsTest.class,
            folder.resolve("home"),
            ant,
            character("bat"),
            folder.resolve("cat.png"));
    try {
      assertThat(other.inputReader().lines().anyMatch("edited"::equals)).isTrue();
      assertThat(RecoverySlot.claimAbandoned(folder.resolve("home/recovery"))).isEmpty();
    } finally {
      other.destroyForcibly().waitFor();
    }

    restart();
    open(ant);
    awaitQuestion("#restore");
    click("#restore");

    await(() -> robot.lookup("#restore").tryQuery().isEmpty());
    assertThat(ofEach(tab -> tab.state().name() + " " + fpsOf(tab) + " " + tab.state().isDirty()))
        .containsExactlyInAnyOrder("ant 21.0 true", "bat 22.0 true", "cat 23.0 true");
  }

  @Test
  void theFloatingPreviewShowsTheCurrentTab() throws IOException {
    openThree();
    menu("floating");
    Node cat = node("#floating-preview");

    menu("next-tab");

    assertThat(node("#floating-preview")).isSameAs(fromFx(() -> tab().floatingView()));
    assertThat(cat.getScene()).isNull();
  }

  @Test
  void aClosedTabLeavesNothingInMemory() throws IOException {
    openThree();
    keys(KeyCode.T);
    enter("fps", "30");
    keys(KeyCode.CONTROL, KeyCode.Z);
    WeakReference<Object> editor = new WeakReference<>(tab().session.editor());

    keys(KeyCode.CONTROL, KeyCode.W);
    // JavaFX remembers the nodes that the mouse was last over.
    click("#preview");

    await(
        () -> {
          System.gc();
          return editor.get() == null;
        });
  }

  @Test
  void noKeyIsLeftToTheOrderOfDeclaration() {
    openSample();

    assertThat(fromFx(() -> tab().actions.undecidedKeys())).isEmpty();
  }
}
