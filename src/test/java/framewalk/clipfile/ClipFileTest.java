package framewalk.clipfile;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.files.TextFiles;
import framewalk.model.Blend;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Extras;
import framewalk.model.Facing;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Layer;
import framewalk.model.Look;
import framewalk.model.NamedPoint;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.SavedExport;
import framewalk.model.Sheet;
import framewalk.model.Source;
import framewalk.model.TintMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClipFileTest {
  private static final Document EVERY_KEY = everyKey();

  private static Document everyKey() {
    Sheet knight =
        Sheet.of("art/knight.png")
            .withLayers(
                List.of(Layer.of("art/helmet.png"), Layer.of("art/cape.png").withVisible(false)))
            .withColorKey(0xff00ff)
            .withGrid(new Grid(32, 48, 1, 2, 3, 4));
    Frame full =
        Frame.of(new Rect(5, 6, 7, 8))
            .withSheet(1)
            .withPage(2)
            .withHold(1.5)
            .withHotspot(new Point(9, 10))
            .withTrim(new Rect(11, 12, 33, 49))
            .withRotation(90)
            .withEvents(List.of("swish", "step"))
            .withBoxes(List.of(new Box("hit", -1, 2, 3, 4)))
            .withPoints(List.of(new NamedPoint("tip", new Point(30, 7.25))));
    Clip swing =
        Clip.of("épée", List.of(Frame.of(new Rect(1, 2, 32, 48)), full, Frame.of(Rect.EMPTY)))
            .withFps(12.5)
            .withMode(new PlayMode(PlayMode.Direction.REVERSE, true, false))
            .withHotspot(new Point(15.5, -2))
            .withFlip(new Flip(true, true, false))
            .withLook(new Look(TintMode.ADD, 0x40102030, Blend.ADD, 0.25))
            .withFacing(Facing.LEFT)
            .withVelocity(new Point(-30, 0.5))
            .withBoxes(List.of(new Box("hurt", 4, 5, 20, 40.5)))
            .withSource(new Source("art/knight.aseprite", "Swing", Extras.NONE));
    return Document.of(
            List.of(knight, Sheet.of("../sparks.gif")), List.of(swing, Clip.of("empty", List.of())))
        .withExports(
            List.of(
                new SavedExport(
                    "frames", "build/frames", new Extras(Map.of("scale", "2"), Map.of()))));
  }

  @Test
  void everyKeyOfVersionOneIsRead() {
    assertThat(ClipFile.parse(Samples.VERSION_1)).isEqualTo(EVERY_KEY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en-US", "de-DE", "tr-TR", "ar-EG", "th-TH-u-nu-thai"})
  void everyKeyIsWrittenTheSameInAnyLocale(String language) {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    try {
      assertThat(ClipFile.format(ClipFile.parse(Samples.VERSION_1))).isEqualTo(Samples.VERSION_1);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void keysThatAreLeftOutTakeTheirDefaults() {
    Document document =
        ClipFile.parse(
            """
        { "format": "framewalk", "version": 1, "sheets": [{ "image": "a.png" }],
          "clips": [{ "name": "a", "frames": [{ "x": 1, "y": 2, "w": 3, "h": 4 }] }] }
        """);
    Frame frame =
        new Frame(
            new Rect(1, 2, 3, 4),
            0,
            0,
            1,
            null,
            null,
            0,
            List.of(),
            List.of(),
            List.of(),
            Extras.NONE);
    assertThat(document.clips())
        .containsExactly(
            new Clip(
                "a",
                10,
                new PlayMode(PlayMode.Direction.FORWARD, false, true),
                new Point(0, 0),
                new Flip(false, false, true),
                new Look(TintMode.MULTIPLY, null, Blend.ALPHA, 0.5),
                null,
                null,
                List.of(),
                List.of(frame),
                null,
                Extras.NONE));
  }

  @Property(seed = "1", tries = 300)
  void aSaveOpensEqualAndSavesToTheSameBytes(@ForAll("documents") Document document) {
    byte[] saved = ClipFile.format(document).getBytes(StandardCharsets.UTF_8);
    Document opened = ClipFile.parse(new String(saved, StandardCharsets.UTF_8));
    assertThat(opened).isEqualTo(document);
    assertThat(ClipFile.format(opened).getBytes(StandardCharsets.UTF_8)).isEqualTo(saved);
  }

  @Provide
  Arbitrary<Document> documents() {
    return Samples.documents();
  }

  @Test
  void anUnknownKeyInAnyObjectSurvivesAnEditAndASave() {
    String text = Samples.VERSION_1;
    String unknown = "\"studio\": { \"id\": 12345678901234567890.10, \"tags\": [null, \"é\"] }";
    for (int at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
      Document opened =
          ClipFile.parse(text.substring(0, at + 1) + unknown + "," + text.substring(at + 1));
      Document edited =
          opened.withEachClip(
              clip ->
                  clip.withFps(3)
                      .withHotspot(new Point(1, 1))
                      .withEachFrame(frame -> frame.withHold(2)));
      String saved = ClipFile.format(edited);
      assertThat(saved).as("the object at offset %d", at).containsOnlyOnce(unknown);
      assertThat(ClipFile.parse(saved)).isEqualTo(edited);
    }
  }

  @Test
  void theLibertiesOfAHandEditedFileChangeNothing() {
    String text =
        "\uFEFF// knight\n"
            + Samples.VERSION_1
                .replace("\"step\"]", "\"step\", /* more to come */ ]")
                .replace("art/", "art\\\\")
                .replace("\"reverse\"", "\"REVERSE\"")
                .replace("#ff00ff", "FF00FF")
                .replace("\"page\": 2", "\"page\": 2.0")
                .replace("\"frames\": []", "\"frames\": [], \"tint\": null,")
                .replace("\n", "\r\n");
    assertThat(ClipFile.format(ClipFile.parse(text))).isEqualTo(Samples.VERSION_1);
  }

  @Test
  void theSampleCharacterIsAsASaveWouldLeaveIt() {
    String text = TextFiles.read(Path.of("assets/sample/walker.clips.json"));
    assertThat(ClipFile.format(ClipFile.parse(text))).isEqualTo(text);
  }
}
