package framewalk.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import framewalk.formats.libgdx.LibgdxExport;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportResult;
import framewalk.formats.write.PackedClips;
import framewalk.model.Clip;
import framewalk.model.Rect;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the loader lines that come with the export, and plays every clip with them. */
class LibgdxTest {
  private static final Rect VIEW =
      new Rect(-Specimen.REACH, -Specimen.REACH, 2 * Specimen.REACH, 2 * Specimen.REACH);
  private static final long MILLISECOND = 1_000_000;

  private static final String GAME =
      """
      import com.badlogic.gdx.Gdx;
      import com.badlogic.gdx.graphics.g2d.*;
      public class Game {
        public static java.util.function.BiConsumer<Batch, Float> create(String clip) {
          float x = 0, y = 0;
          %s
          };
        }
      }
      """;

  private static Method create;

  @TempDir Path folder;

  @BeforeAll
  static void compileTheLoader(@TempDir Path classes) throws Exception {
    String loader =
        LibgdxExport.export(Specimen.showcase().request(ExportOptions.DEFAULT))
            .loader()
            .replace("String clip = \"forward_loop\";", "")
            .replaceFirst("// In render.*", "return (batch, time) -> {");
    Path source = Files.writeString(classes.resolve("Game.java"), GAME.formatted(loader));
    Path gdx = Path.of(Gdx.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", gdx.toString(), source.toString()))
        .isZero();
    try (URLClassLoader game =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, Gdx.class.getClassLoader())) {
      create = game.loadClass("Game").getMethod("create", String.class);
    }
  }

  @Test
  void wholeFramesPlayAsPreviewed() throws Exception {
    assertShowcasePlays(ExportOptions.DEFAULT);
  }

  @Test
  void trimmedFramesPlayAsPreviewed() throws Exception {
    assertShowcasePlays(
        ExportOptions.DEFAULT
            .with(PackedClips.TRIM, true)
            .with(PackedClips.EXTRUDE, 1)
            .with(PackedClips.POWER_OF_TWO, true));
  }

  @Test
  void framesOnSeveralPagesPlayAsPreviewed() throws Exception {
    assertShowcasePlays(ExportOptions.DEFAULT.with(PackedClips.MAX_SIZE, 36));
    assertThat(folder.resolve("hero_atlas3.png")).exists();
  }

  @Test
  void clipsWithAwkwardNamesPlayUnderTheNearestName() throws Exception {
    Specimen specimen = Specimen.awkward();
    ExportResult result = specimen.export(LibgdxExport::export, ExportOptions.DEFAULT, folder);
    Map<String, String> changed =
        Map.of("a:b,[c]", "a_b,[c]", "two\nlines", "two_lines", " spaced ", "_spaced_");

    for (Clip clip : specimen.document().clips()) {
      // libGDX reads the file in the system's encoding.
      byte[] name = changed.getOrDefault(clip.name(), clip.name()).getBytes(StandardCharsets.UTF_8);
      assertPlays(specimen.show(), clip, new String(name, Charset.defaultCharset()));
    }
    assertThat(result.warnings()).singleElement().asString().contains("a_b,[c]");
  }

  @Test
  void aNegativeScaleTurnsASpriteOnTheSpot() {
    Specimen specimen = Specimen.showcase();
    specimen.export(
        LibgdxExport::export, ExportOptions.DEFAULT.with(PackedClips.TRIM, true), folder);
    Pixels canvas = new Pixels(VIEW.width(), VIEW.height());
    Batch batch = new HeadlessGdx(folder).batchOn(canvas);

    Sprite sprite =
        new TextureAtlas(Gdx.files.internal("hero.atlas")).createSprite("forward_loop", 0);
    sprite.setScale(-1, 1);
    sprite.setPosition(-sprite.getWidth() / 2, -sprite.getHeight() / 2);
    sprite.draw(batch);

    assertThat(canvas.argb())
        .isEqualTo(specimen.show().draw(specimen.show().clip("flip_x"), 0, VIEW).argb());
  }

  @Test
  void gameCodeFindsEventsBoxesAndPointsFromTheSpritesPosition() {
    Specimen.showcase().export(LibgdxExport::export, ExportOptions.DEFAULT, folder);
    new HeadlessGdx(folder);
    TextureAtlas atlas = new TextureAtlas(Gdx.files.internal("hero.atlas"));

    TextureAtlas.AtlasRegion struck = atlas.findRegion("forward_loop", 2);
    assertThat(struck.findValue("event_footstep")).containsExactly(1);
    assertThat(struck.findValue("box_hit")).containsExactly(4, 7, 5, 4);
    assertThat(struck.findValue("point_hand")).containsExactly(7, 7);
    TextureAtlas.AtlasRegion held = atlas.findRegion("forward_loop", 3);
    assertThat(held.findValue("event_footstep")).isNull();
    assertThat(held.findValue("box_hit")).containsExactly(4, 7, 5, 4);
  }

  private void assertShowcasePlays(ExportOptions packing) throws Exception {
    Specimen specimen = Specimen.showcase();
    specimen.export(LibgdxExport::export, packing, folder);
    for (Clip clip : specimen.document().clips()) {
      assertPlays(specimen.show(), clip, clip.name());
    }
  }

  /** Looks a millisecond after each frame's start and before its end, for two passes. */
  @SuppressWarnings("unchecked")
  private void assertPlays(Show show, Clip clip, String regionName) throws Exception {
    Pixels canvas = new Pixels(VIEW.width(), VIEW.height());
    Batch batch = new HeadlessGdx(folder).batchOn(canvas);
    BiConsumer<Batch, Float> render = (BiConsumer<Batch, Float>) create.invoke(null, regionName);
    Schedule schedule = Schedule.of(clip);
    long start = 0;
    for (int step = 0; step < 2 * schedule.sequence().size(); step++) {
      long end =
          start
              + Math.round(
                  schedule.durationsMs().get(step % schedule.sequence().size()) * MILLISECOND);
      for (long time : new long[] {start + MILLISECOND, end - MILLISECOND}) {
        canvas.fill(canvas.bounds(), 0);
        render.accept(batch, time / 1e9f);
        assertThat(canvas.argb())
            .as("%s at %d ns", clip.name(), time)
            .isEqualTo(show.draw(clip, schedule.frameAt(time), VIEW).argb());
      }
      start = end;
    }
  }
}
