package framewalk.engines;

import framewalk.files.TextFiles;
import framewalk.json.JsonParsing;
import framewalk.json.JsonValue;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What {@code play.gd} saw of one export. */
final class GodotRecording {
  private static final int COLUMNS = 4;

  /**
   * A node after one tick.
   *
   * @param events those fired in that tick
   * @param boxes measured from the node's position, as are the points
   */
  record State(
      String clip, int step, List<String> events, List<Box> boxes, List<NamedPoint> points) {
    /** In the art's pixels, given the node's magnification: negative if it is turned round. */
    Set<Box> boxesInArt(int scaleX) {
      int scale = Math.abs(scaleX);
      return boxes.stream()
          .map(
              box ->
                  box.withBounds(
                      Math.min(box.x() / scaleX, (box.x() + box.width()) / scaleX),
                      box.y() / scale,
                      box.width() / scale,
                      box.height() / scale))
          .collect(Collectors.toSet());
    }

    Set<NamedPoint> pointsInArt(int scaleX) {
      return points.stream()
          .map(
              point -> {
                Point at = point.position();
                return point.withPosition(new Point(at.x() / scaleX, at.y() / Math.abs(scaleX)));
              })
          .collect(Collectors.toSet());
    }
  }

  /** A node that played one clip, with its state after each tick. */
  record Actor(Clip clip, int column, int row, List<State> states) {
    boolean isScene() {
      return column >= 2;
    }

    boolean isTurned() {
      return column % 2 == 1;
    }

    Rect cell(int side) {
      return new Rect(column * side, row * side, side, side);
    }

    @Override
    public String toString() {
      return clip.name()
          + (isScene() ? " in the scene" : " in the resource")
          + (isTurned() ? ", turned" : "");
    }
  }

  private final Path folder;
  private final Map<String, JsonValue> report;

  GodotRecording(Path folder) {
    this.folder = folder;
    report = JsonParsing.parse(TextFiles.read(folder.resolve("report.json"))).asMembers();
  }

  /** A scene that was only added to the tree, a few ticks later. */
  State untouched() {
    return state(report.get("untouched"));
  }

  /** The scene that the export's loader added, at the same time. */
  State loaded() {
    return state(report.get("loaded"));
  }

  List<Actor> actors(List<Clip> clips) {
    List<List<State>> ticks =
        report.get("ticks").asList(tick -> tick.asList(GodotRecording::state));
    return IntStream.range(0, clips.size() * COLUMNS)
        .mapToObj(
            i ->
                new Actor(
                    clips.get(i / COLUMNS),
                    i % COLUMNS,
                    i / COLUMNS,
                    ticks.stream().map(tick -> tick.get(i)).toList()))
        .toList();
  }

  List<Actor> scenes(List<Clip> clips) {
    return actors(clips).stream().filter(Actor::isScene).toList();
  }

  Pixels picture(int tick) {
    return Art.read(folder.resolve("tick_" + tick + ".png"));
  }

  private static State state(JsonValue value) {
    Map<String, JsonValue> state = value.asMembers();
    return new State(
        state.get("clip").asText(),
        state.get("step").asInt(),
        state.get("events").asList(JsonValue::asText),
        state.get("boxes").asList(box -> box(box.asList(part -> part))),
        state.get("points").asList(point -> point(point.asList(part -> part))));
  }

  private static Box box(List<JsonValue> parts) {
    return new Box(
        parts.get(0).asText(),
        parts.get(1).asNumber(),
        parts.get(2).asNumber(),
        parts.get(3).asNumber(),
        parts.get(4).asNumber());
  }

  private static NamedPoint point(List<JsonValue> parts) {
    return new NamedPoint(
        parts.get(0).asText(), new Point(parts.get(1).asNumber(), parts.get(2).asNumber()));
  }
}
