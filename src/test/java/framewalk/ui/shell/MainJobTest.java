package framewalk.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.clipfile.ClipFile;
import framewalk.image.ImageFiles;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.testing.RealData;
import framewalk.ui.canvas.Camera;
import framewalk.ui.canvas.Ticker;
import framewalk.ui.canvas.Viewport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The product's main job, from an empty window to a file that opens again. */
class MainJobTest extends WindowTest {
  private Screenshot preview() {
    Viewport preview = viewport("preview");
    return fromFx(() -> new Screenshot(preview));
  }

  @Test
  void aSheetIsOpenedSplitTunedSavedAndFoundAgain() throws Exception {
    Path image = sampleFile("walker.png");
    Pixels sheet = ImageFiles.read(image);
    open(image);
    keys(KeyCode.H);
    preview().assertShows(sheet.crop(new Rect(0, 0, 32, 48)), 16, 45);

    drag(cell(0, 0), cell(3, 3));
    click("#four-directions");
    type("run");
    keys(KeyCode.ENTER);
    assertThat(clipNames()).containsExactly("run_down", "run_left", "run_right", "run_up");

    keys(KeyCode.DOWN);
    enter("fps", "12,5");
    pass(80);
    preview().assertShows(sheet.crop(new Rect(32, 48, 32, 48)), 16, 45);

    enter("count", "3");
    click("#ping-pong");
    enter("hotspot-x", "8");
    click("#flip-x");
    assertThat(textOf("#hotspot-x")).isEqualTo("24");
    pass(80);
    preview().assertShows(Screenshot.mirrored(sheet.crop(new Rect(64, 48, 32, 48))), 24, 45);
    pass(80);
    assertThat(textOf("#position")).isEqualTo("2 / 3");

    enter("frame-height", "47");
    Document made = state().document();
    assertThat(clip().frames().get(1).area()).isEqualTo(new Rect(32, 47, 32, 47));
    assertThat(textOf("#saved")).isEqualTo("Unsaved changes");
    saveAs("hero.clips.json");
    assertThat(textOf("#saved")).isEqualTo("Saved");

    restart();
    click("hero.clips.json");
    await(() -> window.tabs().current().isPresent());
    assertThat(state().document()).isEqualTo(made);
    keys(KeyCode.DOWN);
    assertThat(Stream.of("#fps", "#count", "#hotspot-x", "#frame-height").map(this::textOf))
        .containsExactly("12.5", "3", "24", "47");
    preview().assertShows(Screenshot.mirrored(sheet.crop(new Rect(0, 47, 32, 47))), 24, 45);
  }

  @Test
  void aStripOfThreeActionsBecomesTwelveClipsWithThreeSelectionsAndThreeNames() {
    open(RealData.path("sheets/heartbeast/Player.png"));
    Map<String, Integer> lengths = Map.of("run", 24, "attack", 16, "roll", 20);
    int first = 0;
    for (String action : List.of("run", "attack", "roll")) {
      drag(wrappedCell(first), wrappedCell(first + lengths.get(action) - 1));
      keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.N);
      type(action);
      keys(KeyCode.ENTER);
      first += lengths.get(action);
    }
    assertThat(state().document().clips())
        .extracting(
            clip ->
                clip.name()
                    + " "
                    + clip.frames().get(0).area().x() / 64
                    + "+"
                    + clip.frames().size())
        .containsExactly(
            "run_down 18+6",
            "run_left 12+6",
            "run_right 0+6",
            "run_up 6+6",
            "attack_down 36+4",
            "attack_left 32+4",
            "attack_right 24+4",
            "attack_up 28+4",
            "roll_down 55+5",
            "roll_left 50+5",
            "roll_right 40+5",
            "roll_up 45+5");
  }

  /** Finds a cell of a wrapped strip as a user could: by where it lights up. */
  private Point2D wrappedCell(int index) {
    Document before = state().document();
    onFx(
        () ->
            tab()
                .session
                .editor()
                .editClips(
                    "probe",
                    clip -> clip.withFrames(List.of(Frame.of(Grid.of(64, 64).cell(index, 0))))));
    drawn();
    Point2D centre = centreOf(".lit-frame");
    keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(state().document()).isEqualTo(before);
    return centre;
  }

  @Test
  void theSampleIsOneClickAwayAndPausingStopsTheTimer() {
    openSample();
    Ticker ticker = tab().display.ticker();
    assertThat(fromFx(ticker::isRunning)).isTrue();
    pass(125);
    assertThat(textOf("#position")).isEqualTo("2 / 4");

    keys(KeyCode.SPACE);
    assertThat(fromFx(ticker::isRunning)).isFalse();
    pass(10_125);
    keys(KeyCode.SPACE);
    assertThat(textOf("#position")).isEqualTo("2 / 4");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.25, 1.5})
  void everyArtPixelIsTheSameWholeSquareAtAnyDisplayScale(double scale) throws Exception {
    Pixels sheet = new Pixels(24, 8);
    Arrays.setAll(sheet.argb(), i -> 0xff010203 + i * 0x010100);
    png("unique.png", sheet);
    Clip middle = Clip.of("middle", List.of(Frame.of(new Rect(8, 0, 8, 8))));
    open(
        Files.writeString(
            folder.resolve("a.clips.json"),
            ClipFile.format(Document.of(List.of(Sheet.of("unique.png")), List.of(middle)))));
    keys(KeyCode.H);
    Viewport view = viewport("preview");
    onFx(
        () -> {
          stage.renderScaleXProperty().set(scale);
          stage.renderScaleYProperty().set(scale);
          view.setCamera(new Camera(3, 101, 53));
        });
    drawn();
    Screenshot shot = preview();
    assertThat(shot.zoom()).isEqualTo(3);
    shot.assertShows(sheet.crop(new Rect(8, 0, 8, 8)), 0, 0);
    assertThat(shot.colorAt(-1, 2)).as("the neighbouring cell").isNotEqualTo(sheet.get(7, 2));
  }

  @Test
  void aStripWiderThanATextureIsShownAndPlayedToItsEnd() throws Exception {
    Pixels strip = new Pixels(16400, 16);
    for (int cell = 0; cell < 1025; cell++) {
      strip.fill(new Rect(cell * 16 + 3, 3, 10, 10), 0xff200000 + cell * 0x3f);
    }
    open(png("wide.png", strip));
    keys(KeyCode.H);
    keys(KeyCode.END);
    assertThat(textOf("#position")).isEqualTo("1025 / 1025");
    preview().assertShows(strip.crop(new Rect(16384, 0, 16, 16)), 8, 13);
  }

  @ParameterizedTest
  @CsvSource({
    "valyria-tear/magic_flame.png, magic_flame:50",
    "valyria-tear/bronann_run.png, run:4 idle:1",
    "bevy/gabe-idle-run.png, run:6 idle:1"
  })
  void wrappedEffectsAndStandingPosesOpenAsTheClipsThatTheyAre(String sheet, String clips) {
    open(RealData.path("sheets/" + sheet));
    assertThat(state().document().clips())
        .extracting(clip -> clip.name() + ":" + clip.frames().size())
        .containsExactly(clips.split(" "));
  }
}
