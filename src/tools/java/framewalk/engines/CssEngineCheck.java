package framewalk.engines;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.css.CssExport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CssEngineCheck {
  @TempDir Path folder;

  @Test
  void playsAsThePreviewDoes() throws Exception {
    List<WebScene> scenes = new ArrayList<>(WebScene.all(CssExport::export, folder));
    scenes.add(WebScene.glowing(CssExport::export, folder));

    assertThat(WebFilm.shoot("css", "", scenes)).flatMap(WebFilm::wrongPictures).isEmpty();
  }
}
