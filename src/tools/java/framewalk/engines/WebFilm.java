package framewalk.engines;

import static org.assertj.core.api.Assertions.assertThat;

import framewalk.json.JsonParsing;
import framewalk.json.JsonValue;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import framewalk.testing.Art;
import framewalk.testing.Show;
import framewalk.testing.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** What Chromium showed of a scene, and where that differs from our own playing of it. */
record WebFilm(WebScene scene, Pixels picture, JsonValue told) {
  private static final Path INSTALLED = Path.of("target/engines/web/node_modules");
  private static final int PATIENCE_MINUTES = 10;

  /**
   * Plays the scenes in one browser.
   *
   * @param player a module in {@code src/tools/engines/web/players}
   * @param script the engine's file among the installed packages; empty for none
   */
  static List<WebFilm> shoot(String player, String script, List<WebScene> scenes)
      throws IOException, InterruptedException {
    assertThat(INSTALLED.resolve(script)).as("run src/tools/engines/web/install first").exists();
    List<String> command =
        new ArrayList<>(List.of("node", "src/tools/engines/web/film.mjs", player, script));
    for (WebScene scene : scenes) {
      Files.writeString(scene.folder().resolve("plan.json"), scene.plan());
      command.add(scene.folder().toString());
    }
    run(command, scenes.get(0).folder().resolve("browser.log"));
    List<WebFilm> films = new ArrayList<>();
    for (WebScene scene : scenes) {
      JsonValue told = JsonParsing.parse(Files.readString(scene.folder().resolve("film.json")));
      films.add(new WebFilm(scene, Art.read(scene.folder().resolve("film.png")), told));
    }
    return films;
  }

  private static void run(List<String> command, Path log) throws IOException, InterruptedException {
    Process node =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean succeeded = node.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) && node.exitValue() == 0;
      assertThat(succeeded).as("the browser finished; it said: %s", Files.readString(log)).isTrue();
    } finally {
      node.destroy();
    }
  }

  /** The moments at which any pixel is not our renderer's. */
  List<String> wrongPictures() {
    List<String> wrong = new ArrayList<>();
    for (int row = 0; row < scene.takes().size(); row++) {
      WebScene.Take take = scene.takes().get(row);
      for (int column = 0; column < take.moments().size(); column++) {
        WebScene.Moment moment = take.moments().get(column);
        if (!shows(row, column, preview(take, moment))) {
          wrong.add(describe(take, moment));
        }
      }
    }
    return wrong;
  }

  private Pixels preview(WebScene.Take take, WebScene.Moment moment) {
    Clip clip = scene.expected().clip(take.name());
    Frame frame = clip.frames().get(Schedule.of(clip).frameAt(Math.round(moment.ms() * 1e6)));
    Pixels cell = Art.filled(WebScene.CELL, WebScene.CELL, WebScene.BACKGROUND);
    Sprite sprite = scene.expected().pictures().sprite(clip, frame).orElseThrow();
    new Renderer(cell)
        .draw(sprite.at(Specimen.REACH, Specimen.REACH, 0, take.mirrored() ? -1 : 1, 1));
    return cell;
  }

  private boolean shows(int row, int column, Pixels cell) {
    for (int y = 0; y < cell.height(); y++) {
      for (int x = 0; x < cell.width(); x++) {
        if (picture.get(column * cell.width() + x, row * cell.height() + y) != cell.get(x, y)) {
          return false;
        }
      }
    }
    return true;
  }

  /** The moments at which game code was told of other events, boxes or points than ours. */
  List<String> wrongData() {
    List<String> wrong = new ArrayList<>();
    List<List<JsonValue>> rows = told.asList(row -> row.asList(cell -> cell));
    for (int row = 0; row < scene.takes().size(); row++) {
      WebScene.Take take = scene.takes().get(row);
      List<Show.Step> steps = scene.expected().steps(take.name());
      for (int column = 0; column < take.moments().size(); column++) {
        WebScene.Moment moment = take.moments().get(column);
        Show.Step step = steps.get(moment.step());
        JsonValue cell = rows.get(row).get(column);
        if (!cell.get("events").asList(JsonValue::asText).equals(moment.events())
            || !Set.copyOf(cell.get("boxes").asList(WebFilm::box)).equals(step.boxes())
            || !Set.copyOf(cell.get("points").asList(WebFilm::point)).equals(step.points())) {
          wrong.add(describe(take, moment) + ": " + cell.toText().text());
        }
      }
    }
    return wrong;
  }

  private static Box box(JsonValue json) {
    NamedPoint corner = point(json);
    return new Box(
        corner.name(),
        corner.position().x(),
        corner.position().y(),
        json.get("w").asNumber(),
        json.get("h").asNumber());
  }

  private static NamedPoint point(JsonValue json) {
    return new NamedPoint(
        json.get("name").asText(), new Point(json.get("x").asNumber(), json.get("y").asNumber()));
  }

  private String describe(WebScene.Take take, WebScene.Moment moment) {
    return "%s, %s%s at %s ms"
        .formatted(
            scene.folder().getFileName(),
            take.name(),
            take.mirrored() ? " mirrored" : "",
            moment.ms());
  }
}
