package framewalk.engines;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.texturepacker.PixiExport;
import framewalk.testing.Specimen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PixiEngineCheck {
  private static final String PIXI = "pixi-8.23.0/dist/pixi.min.js";

  @TempDir Path folder;

  @Test
  void playsAsThePreviewDoes() throws Exception {
    List<WebScene> scenes = new ArrayList<>(WebScene.all(PixiExport::export, folder));
    scenes.add(WebScene.glowing(PixiExport::export, folder));

    List<WebFilm> films = WebFilm.shoot("pixi", PIXI, scenes);

    assertThat(films).flatMap(WebFilm::wrongPictures).isEmpty();
    assertThat(films).flatMap(WebFilm::wrongData).isEmpty();
  }

  @Test
  void pixisOwnAnimationsNeedOnlyASpeed() throws Exception {
    WebScene scene = WebScene.of(Specimen.showcase(), PixiExport::export, WebScene.TRIMMED, folder);
    String loader =
        """
        const sheet = await PIXI.Assets.load("hero.pixi.json");
        function spriteOf(name) {
          const { animationSpeed, loop } = sheet.data.clips[name];
          const sprite = new PIXI.AnimatedSprite(sheet.animations[name]);
          Object.assign(sprite, { animationSpeed, loop }).play();
          return sprite;
        }
        """;

    List<WebFilm> films =
        WebFilm.shoot(
            "pixi", PIXI, List.of(new WebScene(folder, scene.expected(), loader, scene.takes())));

    assertThat(films).flatMap(WebFilm::wrongPictures).isEmpty();
  }
}
