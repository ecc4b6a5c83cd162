package framewalk.formats.css;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.formats.write.ExportResult;
import framewalk.testing.Specimen;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CssExportTest {
  private static final Pattern KEYFRAME =
      Pattern.compile("([\\d.]+)% \\{ left: (-?\\d+)px; top: (-?\\d+)px");

  @Test
  void eachStepIsAKeyframeAtItsTimeAndPlaceAndTheLastStays() {
    String css = text(export(Specimen.showcase(), "reverse_once"), "hero.css");

    assertThat(css).contains("animation: hero-reverse_once 550ms step-end forwards;");
    assertThat(
            KEYFRAME
                .matcher(css)
                .results()
                .map(at -> at.group(1) + " " + at.group(2) + "," + at.group(3)))
        .containsExactly(
            "0 3,-20", "27.272727 -4,-14", "45.454545 -5,-13", "81.818182 -7,-15", "100 -7,-15");
  }

  @Test
  void theLoaderLinksTheStyleSheetAndPlaysAClip() {
    ExportResult result = export(Specimen.showcase(), "forward_loop");

    assertThat(result.loader().lines())
        .containsExactly(
            "<link rel=\"stylesheet\" href=\"hero.css\">",
            "<div class=\"hero\" data-clip=\"forward_loop\"></div>");
    assertThat(text(result, "hero.html")).contains(result.loader().lines().toList());
    assertThat(text(result, "hero.css"))
        .contains("550ms step-end infinite", "url(\"hero_atlas.png\")");
  }

  @Test
  void namesStayText() {
    ExportResult result = export(Specimen.awkward());

    assertThat(text(result, "hero.html"))
        .doesNotContain("<b>", "</script>", "x\"y", "&amp;")
        .contains("歩く é");
    assertThat(text(result, "hero.css"))
        .doesNotContain("<", "*/", "}{", "x\"y", "two\n")
        .contains("[data-clip=\"a\\2f b\"]");
  }

  @Test
  void aNameThatStartsWithADigitIsStillAClass() {
    Specimen showcase = Specimen.showcase();
    ExportResult result =
        CssExport.export(
            new ExportRequest(
                "8 bit#", showcase.document(), showcase.pictures(), ExportOptions.DEFAULT));

    assertThat(result.loader()).contains("href=\"8%20bit%23.css\"", "class=\"8-bit#\"");
    assertThat(text(result, "8 bit#.css")).contains(".\\38 -bit\\23 ::before");
  }

  private static ExportResult export(Specimen specimen, String... clips) {
    return CssExport.export(specimen.request(ExportOptions.DEFAULT.withClips(List.of(clips))));
  }

  private static String text(ExportResult result, String name) {
    ExportResult.Output file =
        result.files().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    return new String(file.content().get(), StandardCharsets.UTF_8);
  }
}
