package framewalk.formats.hge;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.formats.read.SourceFile;
import framewalk.model.Clip;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.RealData;
import framewalk.testing.Show;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealScriptsTest {
  @Test
  void aGamesExplosionWrapsToTheNextRow() {
    Show show = Show.read(new HgeReader(), RealData.path("imports/hge/boom/boom.res"));

    Clip boom = show.clip("ani_boom");
    assertThat(boom.fps()).isEqualTo(25);
    assertThat(boom.frames().get(10).area()).isEqualTo(new Rect(0, 210, 31, 35));
    assertThat(show.steps("ani_boom")).hasSize(15).noneMatch(step -> step.art().isEmpty());
  }

  @Test
  void theManualsExamplesOpen() {
    Path file = RealData.path("imports/hge/manual/manual.res");
    Show show = Show.read(new HgeReader(), file);

    assertThat(show.document().clips())
        .extracting(Clip::name)
        .containsExactly("wizard", "orc", "hero.walk");
    assertThat(show.clip("orc").hotspot()).isEqualTo(new Point(16, 16));
    assertThat(show.clip("orc").look().tint()).isEqualTo(0xff808000);
    assertThat(show.steps("hero.walk")).hasSize(8).noneMatch(step -> step.art().isEmpty());
    assertThat(new HgeReader().read(new SourceFile(file)).warnings())
        .satisfiesExactly(
            include -> assertThat(include).contains("\"level2.res\" was not found"),
            others -> assertThat(others).contains("Resource \"level1\"", "8 more"));
  }

  @Test
  void cellsLieWhereTheRecordedEnginePutsThem(@TempDir Path folder) {
    List<Map<String, String>> rows = RealData.table("hge/frame-rects.tsv");
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < rows.size(); i++) {
      Map<String, String> row = rows.get(i);
      Path image = folder.resolve(row.get("texW") + ".png");
      if (!Files.exists(image)) {
        Art.write(image, new Pixels(Integer.parseInt(row.get("texW")), 1));
      }
      script.append(
          "Animation %s { texture=%s.png rect=%s,%s,%s,%s frames=%s }\n"
              .formatted(
                  i,
                  row.get("texW"),
                  row.get("startX"),
                  row.get("startY"),
                  row.get("w"),
                  row.get("h"),
                  row.get("frames")));
    }
    StagedWrite.save(
        folder.resolve("rows.res"), script.toString().getBytes(StandardCharsets.UTF_8));

    List<Clip> clips =
        new HgeReader().read(new SourceFile(folder.resolve("rows.res"))).document().clips();

    for (int i = 0; i < rows.size(); i++) {
      Map<String, String> row = rows.get(i);
      Rect area = clips.get(i).frames().get(Integer.parseInt(row.get("n"))).area();
      assertThat(area.x() + "," + area.y())
          .as("%s", row)
          .isEqualTo(row.get("x") + "," + row.get("y"));
    }
  }
}
