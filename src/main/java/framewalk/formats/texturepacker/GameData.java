package framewalk.formats.texturepacker;

import framewalk.json.JsonText;
import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.Point;
import java.util.List;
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
