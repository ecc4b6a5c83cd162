package framewalk.engines;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.texturepacker.PhaserExport;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhaserEngineCheck {
  @TempDir Path folder;

  /** The meaning of a frame's duration changed between 3.70 and 3.80. */
  @ParameterizedTest
  @ValueSource(strings = {"4.2.1", "3.90.0", "3.70.0", "3.55.2"})
  void playsAsThePreviewDoes(String version) throws Exception {
    List<WebScene> scenes =
        WebScene.all(PhaserExport::export, folder).stream()
            .map(scene -> scene.calling("__proto__", "__proto___"))
            .toList();

    List<WebFilm> films =
        WebFilm.shoot("phaser", "phaser-" + version + "/dist/phaser.min.js", scenes);

    assertThat(films).flatMap(WebFilm::wrongPictures).isEmpty();
    assertThat(films).flatMap(WebFilm::wrongData).isEmpty();
  }
}
