package framewalk.formats.texturepacker;

import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A frame's events, boxes and points as game code wants them: from the sprite's position. */
final class GameData {
  private GameData() {}

  /** Adds to the object those lists that are not empty. */
  static JsonText.Members write(JsonText.Members json, Frame frame, Point hotspot) {
    return json.put("events", list(frame.events(), JsonText::of))
        .put("boxes", list(frame.boxes(), box -> box(box, hotspot)))
        .put(
            "points",
            list(frame.points(), point -> place(point.name(), point.position(), hotspot)));
  }

  /** The frame with what {@link #write} put in the object. */
  static Frame read(JsonValue json, Frame frame) {
    Point hotspot = Objects.requireNonNullElse(frame.hotspot(), Point.ORIGIN);
    return frame
        .withEvents(json.list("events", JsonValue::asText))
        .withBoxes(json.list("boxes", box -> readBox(box, hotspot)))
        .withPoints(json.list("points", point -> readPoint(point, hotspot)));
  }

  private static Box readBox(JsonValue json, Point hotspot) {
    NamedPoint corner = readPoint(json, hotspot);
    double width = json.get("w").asNumber();
    double height = json.get("h").asNumber();
    return json.check(
        () -> new Box(corner.name(), corner.position().x(), corner.position().y(), width, height));
  }

  private static NamedPoint readPoint(JsonValue json, Point hotspot) {
    String name = json.get("name").asText();
    double x = json.get("x").asNumber();
    double y = json.get("y").asNumber();
    return json.check(() -> new NamedPoint(name, hotspot.plus(x, y)));
  }

  private static JsonText box(Box box, Point hotspot) {
    return place(box.name(), new Point(box.x(), box.y()), hotspot)
        .put("w", box.width())
        .put("h", box.height());
  }

  private static JsonText.Members place(String name, Point point, Point hotspot) {
    return JsonText.object()
        .put("name", name)
        .put("x", point.x() - hotspot.x())
        .put("y", point.y() - hotspot.y());
  }

  private static <T> @Nullable JsonText list(List<T> items, Function<T, JsonText> write) {
    return items.isEmpty() ? null : JsonText.array(items, write);
  }
}
