package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.testing.Art;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A limit that leaves something out, and refuses nothing, is named in a warning. */
class SearchLimitsTest extends CommandFixture {
  @BeforeEach
  void atlas() throws IOException {
    sheet(Art.numbered(8, 8));
    Files.writeString(
        folder.resolve("sheet.json"),
        """
        {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "sheet.png"}}""");
  }

  @Test
  void tooManyFilesBesideAnAtlas() throws IOException {
    for (int i = 0; i < 500; i++) {
      Files.writeString(folder.resolve(i + ".json"), "{}");
    }
    assertThat(run("info ./sheet.json").complaint(0)).contains("limit of 500");
  }

  @Test
  void anAnimationFileThatIsTooLargeToSearch() throws IOException {
    Files.writeString(folder.resolve("sheet.anims.json"), "{}" + " ".repeat(4 << 20));
    assertThat(run("info ./sheet.json").complaint(0)).contains("sheet.anims.json", "limit of 4 MB");
  }
}
