package framewalk.formats.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonParsing;
import framewalk.json.JsonValue;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.NamedPoint;
import framewalk.model.PlayMode;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.testing.Art;
import framewalk.testing.Specimen;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteExportTest {
  private static final Frame CELL = Frame.of(new Rect(0, 0, 4, 4));

  private static ExportResult export(Clip... clips) {
    Document document = Document.of(List.of(Sheet.of("sheet.png")), List.of(clips));
    return AsepriteExport.export(
        new Specimen(document, Art.numbered(16, 4)).request(ExportOptions.DEFAULT));
  }

  private static JsonValue json(ExportResult result) {
    byte[] bytes = result.files().get(1).content().get();
    return JsonParsing.parse(new String(bytes, StandardCharsets.UTF_8));
  }

  private static List<String> meta(ExportResult result, String key) {
    return json(result)
        .get("meta")
        .get(key)
        .asList(item -> item.toText().text().replace('"', '\''));
  }

  private static List<Integer> durations(ExportResult result) {
    return json(result).get("frames").asList(frame -> frame.get("duration").asInt());
  }

  /** Frames that last 100, 200 and 300 ms. */
  private static Clip threeFrames() {
    return Clip.of("walk", List.of(CELL, CELL.withHold(2), CELL.withHold(3)));
  }

  @Test
  void writesOnePageAndFramesNamedByTheirNumber() {
    ExportResult result = export(threeFrames(), Clip.of("idle", List.of(CELL)));

    assertThat(result.files())
        .extracting(ExportResult.Output::name)
        .containsExactly("hero_atlas.png", "hero.json");
    assertThat(json(result).get("frames").asList(frame -> frame.get("filename").asText()))
        .containsExactly("0", "1", "2", "3");
    assertThat(meta(result, "frameTags").get(1)).contains("'name': 'idle', 'from': 3, 'to': 3");
    assertThat(result.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "FORWARD, false, true,  forward,  '', 100",
    "FORWARD, false, false, forward,  1,  100",
    "REVERSE, false, true,  reverse,  '', 100",
    "REVERSE, false, false, reverse,  1,  100",
    "FORWARD, true,  true,  pingpong, '', 100",
    "FORWARD, true,  false, pingpong, 2,  100",
    "REVERSE, true,  true,  pingpong, '', 300",
    "REVERSE, true,  false, pingpong, 2,  300"
  })
  void everyModeUsesADirectionThatPhaserKnows(
      PlayMode.Direction from,
      boolean pingPong,
      boolean loop,
      String direction,
      String repeat,
      int first) {
    ExportResult result = export(threeFrames().withMode(new PlayMode(from, pingPong, loop)));

    JsonValue tag = json(result).get("meta").get("frameTags").asList(item -> item).get(0);
    assertThat(tag.get("direction").asText()).isEqualTo(direction);
    assertThat(tag.find("repeat").map(JsonValue::asText).orElse("")).isEqualTo(repeat);
    assertThat(durations(result)).containsExactly(first, 200, 400 - first);
  }

  @Test
  void roundedDurationsAddUpToTheClipsLength() {
    Clip clip = Clip.of("walk", Collections.nCopies(3, CELL)).withFps(12);

    assertThat(durations(export(clip))).containsExactly(83, 84, 83);
  }

  @Test
  void aPingPongThatNeedsRoundingIsSpelledOut() {
    Clip clip = Clip.of("walk", Collections.nCopies(4, CELL)).withFps(12);

    ExportResult result = export(clip.withMode(PlayMode.LOOP.withPingPong(true)));

    assertThat(durations(result)).containsExactly(83, 84, 83, 83, 84, 83);
    assertThat(meta(result, "frameTags").get(0)).contains("'direction': 'forward'");
  }

  @Test
  void framesUnderAMillisecondAreStretchedWithAWarning() {
    ExportResult result = export(threeFrames().withFps(100_000));

    assertThat(durations(result)).containsExactly(1, 1, 1);
    assertThat(result.warnings()).singleElement().asString().contains("\"walk\" play slower");
  }

  @Test
  void everyHotspotIsAtTheCentreOfOneCanvas() {
    ExportResult result = export(Clip.of("walk", List.of(CELL, CELL.withHotspot(new Point(1, 6)))));

    assertThat(json(result).get("frames").asList(frame -> frame.toText().text().replace('"', '\'')))
        .allMatch(frame -> frame.contains("'sourceSize': { 'w': 8, 'h': 12 }"))
        .satisfiesExactly(
            first -> assertThat(first).contains("'spriteSourceSize': { 'x': 4, 'y': 6,"),
            second -> assertThat(second).contains("'spriteSourceSize': { 'x': 3, 'y': 0,"));
    assertThat(meta(result, "slices")).singleElement().asString().contains("'x': 4, 'y': 6 }");
  }

  @Test
  void aBoxIsKeyedWhereItAppearsAndHiddenWhereItEnds() {
    Frame struck = CELL.withBoxes(List.of(new Box("hit", 1, 2, 3, 1)));

    ExportResult result = export(Clip.of("attack", List.of(CELL, struck, struck, CELL)));

    assertThat(meta(result, "slices").get(1))
        .contains("'name': 'hit'")
        .contains(
            "[{ 'frame': 1, 'bounds': { 'x': 5, 'y': 6, 'w': 3, 'h': 1 } },"
                + " { 'frame': 3, 'bounds': { 'x': 0, 'y': 0, 'w': 0, 'h': 0 } }]");
  }

  @Test
  void aFractionalPointIsRoundedWithAWarning() {
    Frame frame = CELL.withPoints(List.of(new NamedPoint("hand", new Point(0.5, 1.25))));

    ExportResult result = export(Clip.of("walk", List.of(frame)));

    assertThat(meta(result, "slices").get(1))
        .contains("'bounds': { 'x': 5, 'y': 5, 'w': 1, 'h': 1 }, 'pivot': { 'x': 0, 'y': 0 }");
    assertThat(result.warnings()).singleElement().asString().contains("\"hand\" were rounded");
  }

  @Test
  void eachEventOfAFrameIsOnALayerOfItsOwn() {
    Clip clip = Clip.of("walk", List.of(CELL, CELL.withEvents(List.of("step", "dust"))));

    assertThat(meta(export(clip), "layers"))
        .satisfiesExactly(
            first -> assertThat(first).contains("{ 'frame': 1, 'data': 'event:step' }"),
            second -> assertThat(second).contains("{ 'frame': 1, 'data': 'event:dust' }"));
  }

  @Test
  void theLoaderKeepsAClipsNameAsText() {
    ExportResult result = export(threeFrames().withName("\"</script>"));

    assertThat(result.loader())
        .contains("this.load.aseprite(\"hero\", \"hero_atlas.png\", \"hero.json\");")
        .contains("key: \"\\\"\\u003c/script>\", repeat: -1");
  }

  @Test
  void framesThatNeedASecondPageAreRefused() {
    ExportOptions small = ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 32);

    assertThatThrownBy(() -> AsepriteExport.export(Specimen.showcase().request(small)))
        .isInstanceOf(FramewalkException.class)
        .hasMessageContaining("Aseprite's JSON has one");
  }
}
