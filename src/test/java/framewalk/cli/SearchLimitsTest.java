package framewalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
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
  void aClipWithTooManyFramesToCheck() {
    sheet(Art.filled(130, 130, 0x80ff0000));
    List<Frame> frames =
        IntStream.range(0, 130 * 130)
            .mapToObj(i -> Frame.of(new Rect(i % 130, i / 130, 1, 1)))
            .toList();
    clipFile(Clips.documentOf(Clip.of("long", frames)));
    assertThat(run("check ./a.clips.json").complaint(0)).contains("long", "16,384");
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
