package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Art;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SplitLayersInfoTest extends CommandFixture {
  @Test
  void theSizeIsThatOfTheFile() throws IOException {
    Art.write(folder.resolve("owl.png"), Art.numbered(8, 4));
    Files.writeString(
        folder.resolve("owl.json"),
        """
        {"frames": {
          "owl (body) 0.aseprite": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
          "owl (hat) 0.aseprite": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 100}},
         "meta": {"app": "aseprite", "image": "owl.png",
          "layers": [{"name": "body", "opacity": 255}, {"name": "hat", "opacity": 255}]}}
        """);

    assertThat(run("info ./owl.json").out())
        .satisfiesExactly(
            sheet -> assertThat(sheet).isEqualTo("owl.png  8×4"),
            clip -> assertThat(clip).contains("1 frame"));
  }
}
