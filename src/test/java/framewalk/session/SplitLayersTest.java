package framewalk.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import framewalk.analysis.Picture;
import framewalk.image.png.PngEncoder;
import framewalk.model.Frame;
import framewalk.render.Pixels;
import framewalk.storage.StagedWrite;
import framewalk.testing.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An Aseprite sheet whose layers were exported apart shows them together. */
class SplitLayersTest {
  private static final int YELLOW = 0xffffff00;
  private static final int CYAN = 0xff00ffff;

  private final Desk desk = new Desk();

  @TempDir Path folder;

  /** One frame of one pixel, in two layers. The hat has these further members. */
  private Path export(int bodyX, int hatX, String hat, int... pixels) {
    String entry = "'hero (%s).aseprite': {'frame': {'x': %s, 'y': 0, 'w': 1, 'h': 1}}";
    String json =
        "{'frames': {%s, %s}, 'meta': {'app': 'aseprite', 'layers': [{'name': 'body'}, {'name': 'hat', %s}]}}"
            .formatted(entry.formatted("body", bodyX), entry.formatted("hat", hatX), hat);
    StagedWrite.save(
        folder.resolve("hero.png"), PngEncoder.encode(new Pixels(pixels.length, 1, pixels)));
    StagedWrite.save(folder.resolve("hero.json"), json.replace('\'', '"').getBytes(UTF_8));
    return folder.resolve("hero.json");
  }

  private List<Integer> shown() {
    assertThat(desk.failures).isEmpty();
    return desk.clip().frames().stream().map(this::colorOf).toList();
  }

  private int colorOf(Frame frame) {
    Picture picture = desk.editor.state().pictures().of(frame).orElseThrow();
    return picture.image().whole().crop(frame.area()).get(0, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'blendMode': 'normal'                | ff00ffff | ff00ffff
          'blendMode': 'multiply'              | ff00ffff | ff00ff00
          'cels': [{'frame': 0, 'zIndex': -1}] | ff00ffff | ffffff00
          'opacity': 51                        | 3300ffff | ffccff33
          'opacity': 51                        | ff00ffff | ffccff33
          """)
  void layersKeepTheirOrderAndBlendModeAndAreFadedOnce(String hat, String stored, String seen) {
    desk.open(export(0, 1, hat, YELLOW, Integer.parseUnsignedInt(stored, 16)));

    assertThat(shown()).containsExactly(Integer.parseUnsignedInt(seen, 16));
  }

  @Test
  void aClipFileFollowsItsSourceWhenTheLayersAreOnlyPackedDifferently() {
    Path saved = folder.resolve("hero.clips.json");
    desk.open(export(0, 1, "", YELLOW, CYAN));
    desk.save(saved);
    desk.runAll();
    desk.open(saved);
    assertThat(shown()).containsExactly(CYAN);

    export(2, 0, "", CYAN, 0, YELLOW);
    desk.checkFiles();

    assertThat(shown()).containsExactly(CYAN);
  }

  @Test
  void aClipFileShowsTheLayersWithoutItsSource() throws IOException {
    Path saved = folder.resolve("hero.clips.json");
    Path source = export(0, 1, "'blendMode': 'multiply'", YELLOW, CYAN);
    desk.open(source);
    desk.save(saved);
    desk.runAll();
    Files.delete(source);

    desk.open(saved);

    assertThat(shown()).containsExactly(0xff00ff00);
  }
}
