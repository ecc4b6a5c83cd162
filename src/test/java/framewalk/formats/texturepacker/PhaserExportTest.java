package framewalk.formats.texturepacker;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonParsing;
import framewalk.json.JsonValue;
import framewalk.testing.Specimen;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PhaserExportTest {
  private static final ExportOptions PAGED = ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 32);

  private final ExportResult showcase =
      PhaserExport.export(Specimen.showcase().request(ExportOptions.DEFAULT));

  @Test
  void theLoaderNamesTheFilesThatAreWritten() {
    assertThat(showcase.files())
        .map(ExportResult.Output::name)
        .containsExactly("hero_atlas.png", "hero.phaser.json", "hero.anims.json");
    assertThat(showcase.loader())
        .contains(
            "load.atlas(\"hero\", \"hero_atlas.png\", \"hero.phaser.json\")",
            "\"hero.anims.json\"",
            "play(\"forward_loop\")");
  }

  @Test
  void severalPagesAreAMultiAtlas() {
    ExportResult paged = PhaserExport.export(Specimen.showcase().request(PAGED));

    assertThat(paged.loader()).contains("load.multiatlas(\"hero\", \"hero.phaser.json\")");
    assertThat(
            json(paged, "hero.phaser.json")
                .get("textures")
                .asList(page -> page.get("image").asText()))
        .hasSize(paged.files().size() - 2)
        .startsWith("hero_atlas.png", "hero_atlas2.png");
  }

  @Test
  void aClipWithoutHoldsHasOnlyItsFrameRate() {
    JsonValue odd = animation(showcase, "odd");

    assertThat(odd.get("frameRate").asNumber()).isEqualTo(10);
    assertThat(odd.get("frames").asList(frame -> frame.find("duration")))
        .containsOnly(Optional.empty());
  }

  @Test
  void holdsLastAsLongWhetherDurationsReplaceTheFrameTimeOrAddToIt() {
    JsonValue held = animation(showcase, "reverse_pingpong_once");

    assertThat(held.get("frames").asList(frame -> frame.get("duration").asNumber()))
        .containsExactly(150.0, 100.0, 200.0, 100.0);
    assertThat(1000 / held.get("frameRate").asNumber()).isLessThan(0.01);
    assertThat(held.get("yoyo").asBoolean()).isTrue();
    assertThat(held.get("repeat").asInt()).isZero();
  }

  @Test
  void pointsAreMeasuredFromTheSpritesPositionAsShown() {
    JsonValue frames = json(showcase, "hero.phaser.json").get("frames");

    assertThat(frames.get("flip_x_1").get("points").toText().text())
        .isEqualTo("[{ \"name\": \"hand\", \"x\": -7, \"y\": -7 }]");
  }

  @Test
  void namesStayTextExceptOneThatPhaserCannotHold() {
    ExportResult awkward = PhaserExport.export(Specimen.awkward().request(ExportOptions.DEFAULT));

    assertThat(
            json(awkward, "hero.anims.json").get("anims").asList(each -> each.get("key").asText()))
        .isEqualTo(
            Specimen.AWKWARD_NAMES.stream()
                .map(name -> name.replace("__proto__", "__proto___"))
                .toList());
    assertThat(awkward.warnings()).singleElement().asString().contains("play it as \"__proto___\"");
  }

  @Test
  void aClipsNameCannotEndTheScriptThatTheLoaderIsPastedInto() {
    ExportOptions markup = ExportOptions.DEFAULT.withClips(List.of("<b>&amp;</script>"));

    assertThat(PhaserExport.export(Specimen.awkward().request(markup)).loader())
        .contains("/script>")
        .doesNotContain("<");
  }

  private static JsonValue animation(ExportResult result, String key) {
    return json(result, "hero.anims.json").get("anims").asList(each -> each).stream()
        .filter(each -> each.get("key").asText().equals(key))
        .findFirst()
        .orElseThrow();
  }

  static JsonValue json(ExportResult result, String name) {
    ExportResult.Output file =
        result.files().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    return JsonParsing.parse(new String(file.content().get(), StandardCharsets.UTF_8));
  }
}
