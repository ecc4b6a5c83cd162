package framewalk.session.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.clipfile.Cleanup;
import framewalk.clipfile.ClipFile;
import framewalk.edit.CleanupEdits;
import framewalk.edit.PathEdits;
import framewalk.edit.Skin;
import framewalk.edit.Skins;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Layer;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.SheetBackground;
import framewalk.render.Pixels;
import framewalk.session.assets.SheetImages;
import framewalk.session.editor.EditorState;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkinsTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;

  private final Desk desk = new Desk();

  @TempDir Path folder;

  /** One pixel is clear, so that the colour is not taken for a background. */
  private Path png(String name, int width, int color) {
    Pixels art = Art.filled(width, 8, color);
    art.set(0, 0, 0);
    return Art.write(folder.resolve(name), art);
  }

  /** A blue character with a clip on each sheet. */
  private void open(String... images) {
    List<Clip> clips = new ArrayList<>();
    for (String image : images) {
      png(image, 8, BLUE);
      clips.add(
          Clip.of(
              "c" + clips.size(), List.of(Frame.of(new Rect(0, 0, 8, 8)).withSheet(clips.size()))));
    }
    desk.open(
        Clips.write(
            folder.resolve("a.clips.json"),
            Document.of(Stream.of(images).map(Sheet::of).toList(), clips)));
  }

  private FoundSkins add(Path... files) {
    FoundSkins found = FoundSkins.among(List.of(files), desk.editor.state());
    desk.editor.edit("Add", found::addTo);
    desk.runAll();
    return found;
  }

  private List<Integer> colorsIn(String skin) {
    desk.editor.wear(skin);
    EditorState state = desk.editor.state();
    return state.document().clips().stream()
        .map(
            clip ->
                state.pictures().of(clip.frames().get(0)).orElseThrow().image().whole().get(4, 4))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "bat-1.png, bat-2.png, skin2",
    "sheet-8x8.png, sheet-b-8x8.png, b",
    "Idle.png Run.png, red/Idle.png red/Run.png, red",
    "blue/Idle.png blue/Run.png, red/idle.png red/run.png, red",
    "Run.png Roll.png, Run_red.png Roll_red.png, red",
    "Hit.png Hit2.png, Hit_red.png Hit2_red.png, red",
    "blue_imp_Idle.png blue_imp_Run.png, red_imp_Idle.png red_imp_Run.png, red",
    "a/idle/0.png a/idle/1.png a/run/0.png, dark red/idle/0.png;dark red/idle/1.png;dark red/run/0.png, dark_red"
  })
  void anyOneImageBringsItsWholeSkin(String sheets, String images, String name) {
    List<Path> files =
        Stream.of(images.split(images.contains(";") ? ";" : " "))
            .map(image -> png(image, 8, RED))
            .toList();
    for (Path file : files) {
      open(sheets.split(" "));
      add(file);

      assertThat(Skins.namesIn(desk.document())).containsExactly(name);
      assertThat(colorsIn(name)).containsOnly(RED);
      assertThat(colorsIn(Skins.ORIGINAL)).containsOnly(BLUE);
    }
  }

  @Test
  void aFolderIsOneSkinForStripsAndWhatDoesNotMatchIsNamed() {
    open("Idle.png", "Run.png");
    List.of("Idle", "Run", "cover").forEach(name -> png("red/" + name + ".png", 8, RED));

    FoundSkins found = add(folder.resolve("red"));

    assertThat(Skins.namesIn(desk.document())).containsExactly("red");
    assertThat(found.warnings())
        .singleElement()
        .asString()
        .contains("cover.png: its name matches none");
  }

  @Test
  void aSkinThatLacksAStripShowsTheOriginalUntilItIsAddedAgain() {
    open("Idle.png", "Run.png");
    Path idle = png("red/Idle.png", 8, RED);
    add(idle);
    assertThat(colorsIn("red")).containsExactly(RED, BLUE);

    png("red/Run.png", 8, RED);
    add(idle);

    assertThat(Skins.namesIn(desk.document())).containsExactly("red");
    assertThat(colorsIn("red")).containsExactly(RED, RED);
  }

  @Test
  void anotherSizeAndTheSheetItselfAreRefused() {
    open("Idle.png", "Run.png");
    Path idle = png("red/Idle.png", 8, RED);
    png("red/Run.png", 16, RED);

    assertThatThrownBy(() -> add(idle))
        .hasMessageContaining("Run.png: it is 16×8 and Run.png is 8×8");
    assertThatThrownBy(() -> add(folder.resolve("Idle.png")))
        .hasMessageContaining("character's own");
  }

  @Test
  void switchingIsNoEditAndTheRestCanBeUndone() {
    open("hero.png");
    Document plain = desk.document();
    add(png("hero_red.png", 8, RED), png("hero_green.png", 8, GREEN));
    desk.editor.wear("red");
    assertThat(desk.editor.undoLabel()).contains("Add");
    assertThatThrownBy(() -> Skins.rename(desk.document(), "red", "green"))
        .hasMessageContaining("already");
    assertThat(Skins.remove(Skins.remove(desk.document(), "red"), "green")).isEqualTo(plain);

    desk.editor.undo();
    desk.runAll();
    assertThat(desk.editor.state().skin()).isEqualTo(Skins.ORIGINAL);
    desk.editor.redo();
    desk.runAll();
    assertThat(desk.editor.state().skin()).isEqualTo("red");
  }

  @Test
  void aSkinFollowsItsFileAndIsToldWhenItNoLongerFits() {
    open("hero.png");
    add(png("hero_red.png", 8, RED));
    desk.editor.wear("red");

    png("hero_red.png", 8, GREEN);
    desk.checkFiles();
    assertThat(desk.editor.state().skin()).isEqualTo("red");
    assertThat(colorsIn("red")).containsExactly(GREEN);

    png("hero.png", 16, BLUE);
    desk.checkFiles();
    assertThat(desk.editor.state().images().problems())
        .singleElement()
        .asString()
        .contains("it is 8×8 and hero.png is 16×8");
    assertThat(colorsIn("red")).containsExactly(BLUE);
  }

  @Test
  void saveAsRewritesItsPathsAndAMovedSkinCanBeLocated() throws IOException {
    open("Idle.png", "Run.png");
    png("red/Run.png", 8, RED);
    add(png("red/Idle.png", 8, RED));
    Path saved = Files.createDirectory(folder.resolve("game")).resolve("b.clips.json");
    desk.save(saved);
    desk.runAll();
    Files.move(folder.resolve("red"), folder.resolve("moved"));

    desk.open(saved);
    assertThat(desk.editor.state().images().problems())
        .map(SheetImages.Problem::image)
        .containsExactly("../red/Idle.png", "../red/Run.png");
    assertThat(colorsIn(Skins.ORIGINAL)).containsOnly(BLUE);
    Map<String, String> moves =
        Relocation.following(
            desk.editor.state(), "../red/Run.png", folder.resolve("moved/Run.png"));
    desk.editor.edit("Locate", document -> Relocation.moved(document, moves));
    desk.runAll();

    assertThat(colorsIn("red")).containsOnly(RED);
  }

  @Test
  void aSkinMayHaveABackgroundOfItsOwn() {
    open("hero.png");
    Pixels keyed = Art.filled(8, 8, 0xffff00ff);
    keyed.fill(new Rect(1, 1, 3, 3), RED);
    add(Art.write(folder.resolve("hero_old.png"), keyed));

    assertThat(colorsIn("old")).containsExactly(0);
    assertThat(ClipFile.parse(ClipFile.format(desk.document()))).isEqualTo(desk.document());
  }

  private static Document withValue(String skins) {
    return ClipFile.parse(
        "{\"format\": \"framewalk\", \"version\": 1, \"sheets\": [{\"image\": \"a.png\", \"skins\": "
            + skins.replace('\'', '"')
            + "}]}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3",
        "['red']",
        "{'red': 'b.png'}",
        "[{'name': 'red'}]",
        "[{'name': 'a', 'image': 'b.png'}, {'name': 'a', 'image': 'c.png'}]"
      })
  void aStudiosOwnValueIsNeverChanged(String value) {
    Document document = withValue(value);

    assertThat(Skins.namesIn(document)).isEmpty();
    assertThat(PathEdits.rebased(document, folder, folder.resolve("x")).sheets().get(0).extras())
        .isEqualTo(document.sheets().get(0).extras());
    assertThatThrownBy(() -> Skins.add(document, Map.of("a.png", Skin.of("red", "b.png"))))
        .hasMessageContaining("key of your own");
  }

  @Test
  void unknownKeysInASkinAreKept() {
    Document document = withValue("[{'name': 'red', 'image': 'b.png', 'price': {'gold': 3}}]");

    assertThat(ClipFile.format(Skins.rename(document, "red", "fire"))).contains("fire", "gold");
  }

  @Test
  void thereIsALimit() {
    open("hero.png");
    Path[] files =
        IntStream.rangeClosed(0, Skins.MOST)
            .mapToObj(i -> png(i + ".png", 8, RED))
            .toArray(Path[]::new);

    assertThatThrownBy(() -> add(files)).hasMessageContaining("at most 63 skins");
  }

  private void dress(UnaryOperator<Sheet> change) {
    desk.editor.edit("Change", document -> document.withSheet(0, change));
    desk.runAll();
  }

  @Test
  void layersKeepTheirKeyUnderASkinWithAnother() {
    open("hero.png");
    Art.write(folder.resolve("hair.png"), Art.filled(8, 8, Sheets.MAGENTA));
    dress(sheet -> sheet.withLayers(List.of(Layer.of("hair.png"))).withColorKey(0xff00ff));
    Pixels onGreen = Art.filled(8, 8, GREEN);
    onGreen.fill(new Rect(3, 3, 3, 3), RED);

    add(Art.write(folder.resolve("hero_red.png"), onGreen));

    assertThat(colorsIn("red")).containsExactly(RED);
  }

  @Test
  void aSkinWithItsOwnBackgroundTakesTheEditsAndStillHidesTheSheetsText() {
    open("hero.png");
    add(
        Art.write(
            folder.resolve("hero_old.png"),
            Sheets.onMagenta(Sheets.withShapes(8, 8, List.of(new Rect(3, 3, 3, 3))))));
    desk.editor.wear("old");

    dress(
        sheet ->
            Skins.withShown(
                sheet,
                "old",
                shown -> CleanupEdits.withBackground(shown, old -> old.withTolerance(9))));

    Sheet sheet = desk.document().sheets().get(0);
    assertThat(CleanupEdits.colorOf(sheet)).isEmpty();
    assertThat(CleanupEdits.backgroundOf(Skins.shown(sheet, "old")))
        .contains(SheetBackground.of(Sheets.MAGENTA).withTolerance(9));
    assertThat(colorsIn("old")).doesNotContain(0);
    dress(new Cleanup(null, List.of(new Rect(4, 4, 1, 1)))::putOn);
    assertThat(colorsIn("old")).containsExactly(0);
  }
}
