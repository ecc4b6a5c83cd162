package framewalk.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.analysis.ArtMask;
import framewalk.clipfile.Cleanup;
import framewalk.clipfile.ClipFile;
import framewalk.edit.CleanupEdits;
import framewalk.formats.framewalk.FramewalkExport;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.image.png.PngEncoder;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.model.SheetBackground;
import framewalk.render.Pixels;
import framewalk.session.commands.FoundSkins;
import framewalk.session.growth.GrowthCommands;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.grid.Walkers;
import framewalk.slicing.rough.Spoiled;
import framewalk.testing.Desk;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets from a JPEG, a screenshot or a sprite site, opened as the window opens them. */
class ImperfectSheetsTest {
  private static final int WHITE = 0xffffffff;
  private static final Grid GRID = Grid.of(48, 48);

  @TempDir Path folder;

  /** Three rows of five figures, each with a white eye at (23, 11). */
  private static Spoiled walkers() {
    Pixels art = Walkers.sheet(48, 5, 3);
    for (int cell = 0; cell < 15; cell++) {
      art.fill(new Rect(22, 10, 4, 4).moved(cell % 5 * 48, cell / 5 * 48), WHITE);
    }
    return Spoiled.of(art, GRID);
  }

  private static Spoiled headed() {
    return DotLetters.written(walkers().padded(0, 23, 0), "TALK TO A TALL OWL", 3, 5, 0xff000000);
  }

  static Stream<Named<Spoiled>> spoiled() {
    Spoiled labelled = walkers().padded(45, 0, 19);
    for (int row = 0; row < 3; row++) {
      labelled =
          DotLetters.written(
              labelled, List.of("WALK", "TALK", "LOOK").get(row), 2, 48 * row + 20, 0xff000000);
    }
    Spoiled barred = walkers().padded(0, 21, 0);
    barred.image().fill(new Rect(0, 0, 240, 21), 0xff202060);
    return Stream.of(
        Named.of("JPEG on white", walkers().on(WHITE).compressed(80)),
        Named.of("JPEG on green", walkers().on(0x00ff00).compressed(85)),
        Named.of("PNG on white", walkers().on(WHITE)),
        Named.of("checkerboard", walkers().onSquares(WHITE, 0xcccccc, 8)),
        Named.of(
            "resized checkerboard as JPEG",
            walkers().onSquares(WHITE, 0xcccccc, 12.5).compressed(85)),
        Named.of("title", headed()),
        Named.of("title as JPEG", headed().on(WHITE).compressed(85)),
        Named.of(
            "bar over a checkerboard",
            DotLetters.written(barred, "TALK TO A TALL OWL", 3, 5, WHITE)
                .onSquares(WHITE, 0xcccccc, 8)),
        Named.of(
            "labels and credits",
            DotLetters.written(labelled, "TALK TO A TALL OWL", 3, 149, 0xff000000)
                .on(WHITE)
                .compressed(85)));
  }

  @ParameterizedTest
  @MethodSource("spoiled")
  void itGetsItsGridAndKeepsOnlyItsArt(Spoiled spoiled) {
    LoadedDocument opened = open(spoiled.image());

    Pixels shown = shown(opened);
    assertThat(spoiled.artKept(shown)).isGreaterThan(0.98);
    assertThat(spoiled.backgroundRemoved(shown)).isGreaterThan(0.98);
    assertThat(shown.get(spoiled.grid().marginX() + 23, spoiled.grid().marginY() + 11) >>> 24)
        .as("the eye")
        .isEqualTo(255);
    assertThat(opened.document().sheets().get(0).grid().cellSize()).isEqualTo(GRID.cellSize());
    assertThat(
            opened.document().clips().stream()
                .flatMap(clip -> clip.frames().stream())
                .map(Frame::area)
                .distinct())
        .hasSize(15);
  }

  @Test
  void aSoftEdgeKeepsNoneOfTheWhiteBehindIt() {
    Pixels disc = new Pixels(64, 64);
    Arrays.setAll(
        disc.argb(),
        at ->
            (int)
                        (255
                            * Math.max(
                                0,
                                Math.min(
                                    1, (24 - Math.hypot(at % 64 - 31.7, at / 64 - 32.2)) / 1.5)))
                    << 24
                | 0x203060);

    Pixels shown = shown(open(Spoiled.of(disc, GRID).on(WHITE).image()));

    Pixels onBlack = Spoiled.of(shown, GRID).on(0).image();
    assertThat(Arrays.stream(onBlack.argb()).map(color -> color >> 16 & 255).max().orElseThrow())
        .isLessThan(0x20 + 50);
  }

  @Test
  void aGreenScreenLeavesNoGreenOnTheRim() {
    Pixels shown = shown(open(walkers().on(0x00ff00).compressed(85).image()));

    long green =
        Arrays.stream(shown.argb())
            .filter(
                color ->
                    color >>> 24 != 0
                        && (color >> 8 & 255) > 40 + Math.max(color >> 16 & 255, color & 255))
            .count();
    assertThat(green).as("of about 2,000 on the rim").isLessThan(200);
  }

  @Test
  void cleanSheetsPaintingsAndTexturesAreLeftAlone() {
    Random random = new Random(1);
    Pixels grass = new Pixels(96, 96);
    Arrays.setAll(grass.argb(), at -> 0xff308030 + random.nextInt(16) * 0x010101);
    Pixels landscape = grass.crop(grass.bounds());
    landscape.fill(new Rect(0, 0, 96, 50), 0xff80b0f0);

    for (Pixels image :
        List.of(
            walkers().image(),
            walkers().on(0xff00ff).image(),
            grass,
            Spoiled.of(landscape, GRID).compressed(80).image())) {
      assertThat(open(image).document().sheets().get(0).extras()).isEqualTo(Extras.NONE);
    }
  }

  @Test
  void aRowOfThinPaleEffectsIsNoText() {
    Pixels sheet = Walkers.sheet(24, 6, 2).crop(new Rect(0, 0, 144, 72));
    for (int frame = 0; frame < 6; frame++) {
      for (int ray = 0; ray < 3; ray++) {
        int height = 22 - 5 * ((frame + ray) % 3);
        sheet.fill(new Rect(24 * frame + 2 + 9 * ray, 72 - height, 2, height), WHITE);
      }
      sheet.fill(new Rect(24 * frame + 2, 71 - frame, 20, 1), WHITE);
    }

    assertThat(Cleanup.of(open(sheet).document().sheets().get(0))).isEqualTo(Cleanup.NONE);
  }

  @Test
  void withoutAutoTheKeyIsOneExactColour() {
    Path file = write("hero.png", walkers().on(WHITE).image());

    assertThat(Opener.open(List.of(file), SheetOptions.NONE).document().sheets())
        .containsExactly(Sheet.of("hero.png").withColorKey(WHITE).withGrid(GRID));
  }

  @Test
  void aProgramGetsTheSamePictureFromTheSavedFile() {
    Pixels image = headed().onSquares(WHITE, 0xcccccc, 12.5).compressed(85).image();
    LoadedDocument opened = open(image);

    Sheet saved = ClipFile.parse(ClipFile.format(opened.document())).sheets().get(0);

    assertThat(Cleanup.of(saved).applyTo(image).argb()).isEqualTo(shown(opened).argb());
  }

  @Test
  void anExportedAtlasIsCleanAlready() {
    LoadedDocument opened = open(headed().on(WHITE).image());

    assertThat(
            FramewalkExport.export(
                    new ExportRequest(
                        "hero", opened.document(), opened.pictures(), ExportOptions.DEFAULT))
                .files())
        .filteredOn(output -> output.name().endsWith(".json"))
        .singleElement()
        .satisfies(
            output ->
                assertThat(new String(output.content().get(), StandardCharsets.UTF_8))
                    .doesNotContain(Cleanup.KEY));
  }

  @Test
  void theBackgroundGoesAgainWhenTheFileChanges() {
    Desk desk = new Desk();
    desk.open(open(walkers().on(WHITE).compressed(85).image()));
    Spoiled wider = walkers().padded(48, 0, 0).on(WHITE).compressed(85);

    write("hero.png", wider.image());
    desk.checkFiles();

    assertThat(
            wider.backgroundRemoved(
                desk.editor.state().cutSheet().orElseThrow().picture().image().whole()))
        .isGreaterThan(0.98);
  }

  @Test
  void aSkinOnAnotherBackgroundHasItsOwn() {
    Desk desk = new Desk();
    desk.open(open(walkers().on(WHITE).compressed(85).image()));
    Spoiled skin = walkers().onSquares(0x999999, 0x666666, 8);

    Document dressed =
        FoundSkins.among(List.of(write("hero_red.png", skin.image())), desk.editor.state())
            .addTo(desk.document());

    Pixels shown =
        desk.editor
            .state()
            .images()
            .loadedFor(dressed)
            .wearing("red")
            .picture(dressed.sheets().get(0), 0)
            .orElseThrow()
            .image()
            .whole();
    assertThat(skin.backgroundRemoved(shown)).isGreaterThan(0.99);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"by hand\"",
        "{ \"by\": \"Ann\" }",
        "{ \"background\": \"#ffffff\", \"tolerance\": 900 }"
      })
  void aStudiosOwnValueIsKeptAndDoesNothing(String value) {
    Sheet sheet = sheetWith(value).withColorKey(WHITE);

    assertThat(Cleanup.of(sheet)).isEqualTo(Cleanup.NONE);
    assertThat(CleanupEdits.withColor(sheet, WHITE)).isEqualTo(sheet);
    assertThatThrownBy(() -> CleanupEdits.withBackground(sheet, old -> old.withTolerance(9)))
        .hasMessageContaining("key of your own");
  }

  @Test
  void aStudiosNoteInsideOursSurvivesAnEdit() {
    Sheet sheet = sheetWith("{ \"background\": \"#ffffff\", \"by\": \"Ann\" }");

    assertThat(
            CleanupEdits.withBackground(sheet, old -> old.withTolerance(9))
                .extras()
                .json()
                .get(Cleanup.KEY))
        .isEqualTo("{ \"background\": \"#ffffff\", \"tolerance\": 9, \"by\": \"Ann\" }");
  }

  @Test
  void figuresThatLieUnevenlyStandOnOneSpot() {
    Pixels figure = Walkers.sheet(48, 1, 1);
    int[][] offsets = {{3, 9}, {11, 2}, {5, 12}, {13, 6}, {2, 1}, {9, 11}, {4, 4}, {12, 10}};
    Pixels sheet = new Pixels(4 * 64, 2 * 64);
    for (int i = 0; i < offsets.length; i++) {
      Sheets.paste(figure, sheet, i % 4 * 64 + offsets[i][0], i / 4 * 64 + offsets[i][1]);
    }

    LoadedDocument opened = open(sheet);

    ArtMask mask = new ArtMask(sheet);
    assertThat(
            opened.document().clips().stream()
                .flatMap(
                    clip ->
                        clip.frames().stream()
                            .map(
                                frame -> {
                                  Rect art = mask.artBounds(frame.area());
                                  return clip.hotspotOf(frame)
                                      .plus(frame.area().x() - art.x(), frame.area().y() - art.y());
                                })))
        .hasSizeGreaterThanOrEqualTo(8)
        .containsOnly(new Point(15, 44));
  }

  @Test
  void aBobThatTheArtistDrewIsKept() {
    assertThat(open(walkers().image()).document().clips())
        .flatMap(Clip::frames)
        .allMatch(frame -> frame.hotspot() == null);
  }

  private static Sheet sheetWith(String cleanup) {
    return new Sheet(
        "hero.png", List.of(), null, null, new Extras(Map.of(Cleanup.KEY, cleanup), Map.of()));
  }

  private Path write(String name, Pixels image) {
    try {
      return Files.write(folder.resolve(name), PngEncoder.encode(image));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private LoadedDocument open(Pixels image) {
    return Opener.open(List.of(write("hero.png", image)), SheetOptions.AUTO);
  }

  private static Pixels shown(LoadedDocument opened) {
    return opened
        .images()
        .picture(opened.document().sheets().get(0), 0)
        .orElseThrow()
        .image()
        .whole();
  }

  @Test
  void aReplacementKeepsWhatWasTunedAndHasItsOwnTextHidden() {
    Desk desk = new Desk();
    desk.open(open(headed().on(WHITE).image()));
    desk.editor.edit(
        "Tune",
        document ->
            document.withSheet(
                0,
                sheet ->
                    CleanupEdits.withBackground(
                        sheet, old -> old.withTolerance(33).withEnclosed(true))));
    desk.runAll();
    Pixels longer =
        DotLetters.written(
                Spoiled.of(Walkers.sheet(48, 7, 3), GRID).padded(0, 23, 0),
                "TALK TO A TALL OWL",
                150,
                5,
                0xff000000)
            .on(WHITE)
            .image();

    new GrowthCommands(desk.editor, desk.jobs)
        .replace("Replace", write("longer.png", longer), (before, grown) -> {});
    desk.runAll();

    assertThat(desk.failures).isEmpty();
    Cleanup cleanup = Cleanup.of(desk.document().sheets().get(0));
    assertThat(cleanup.background()).isEqualTo(new SheetBackground(WHITE, 33, true, null));
    assertThat(cleanup.erased()).anyMatch(area -> area.contains(new Rect(200, 6, 1, 1)));
  }
}
