package framewalk.formats.texturepacker;

import static framewalk.formats.texturepacker.PhaserExportTest.json;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.json.JsonValue;
import framewalk.testing.Specimen;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PixiExportTest {
  private final Specimen showcase = Specimen.showcase();
  private final JsonValue sheet =
      json(PixiExport.export(showcase.request(ExportOptions.DEFAULT)), "hero.pixi.json");

  @Test
  void stepsSpellOutThePassWithTheirTimes() {
    JsonValue steps = sheet.get("clips").get("forward_pingpong_loop").get("steps");

    assertThat(steps.asList(step -> step.get("time").asInt()))
        .containsExactly(100, 200, 100, 150, 100, 200);
  }

  @Test
  void animationsRepeatHeldFramesAtASpeedThatSuitsThem() {
    List<String> names = sheet.get("animations").get("forward_loop").asList(JsonValue::asText);

    assertThat(String.join("", names).replace("hero/forward_loop_", "")).isEqualTo("00111122333");
    assertThat(sheet.get("clips").get("forward_loop").get("animationSpeed").asNumber())
        .isEqualTo(20.0 / 60);
  }

  @Test
  void theFramesOfAClipShareOneAnchor() {
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(
                    i -> sheet.get("frames").get("hero/flip_x_" + i).get("anchor").toText().text())
                .distinct())
        .hasSize(1);
  }

  @Test
  void theFirstPageLinksToAllTheOthers() {
    ExportResult paged =
        PixiExport.export(showcase.request(ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 32)));
    List<String> sheets =
        paged.files().stream()
            .map(ExportResult.Output::name)
            .filter(name -> name.endsWith(".json"))
            .toList();

    assertThat(
            json(paged, "hero.pixi.json")
                .get("meta")
                .get("related_multi_packs")
                .asList(JsonValue::asText))
        .startsWith("hero.pixi2.json")
        .isEqualTo(sheets.subList(1, sheets.size()));
  }

  @Test
  void fileNamesHoldNothingThatAnAddressWouldReadOtherwise() {
    ExportRequest request =
        new ExportRequest(
            "#1 100%", showcase.document(), showcase.pictures(), ExportOptions.DEFAULT);

    assertThat(PixiExport.export(request).files())
        .map(ExportResult.Output::name)
        .containsExactly("_1 100__atlas.png", "_1 100_.pixi.json");
  }
}
