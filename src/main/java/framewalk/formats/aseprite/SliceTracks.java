package framewalk.formats.aseprite;

import framewalk.formats.write.CentredCanvas;
import framewalk.json.JsonText;
import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.FrameGeometry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the hotspot, boxes and points of successive frames into slices. A point is a slice of one
 * pixel with a pivot. A slice gets a key only where it changes.
 */
final class SliceTracks {
  private static final String BLUE = "#0000ffff";

  /** A frame may have several boxes of one name; each copy is a slice of its own. */
  private record Track(String name, boolean point, int copy) {}

  private final CentredCanvas canvas;
  private final Map<Track, List<JsonText>> keys = new LinkedHashMap<>();
  private Map<Track, Rect> previous = Map.of();
  private @Nullable String firstRounded;

  SliceTracks(CentredCanvas canvas) {
    this.canvas = canvas;
  }

  void add(int index, Clip clip, Frame frame) {
    Rect full =
        FrameGeometry.fullBounds(clip, frame).moved(canvas.halfWidth(), canvas.halfHeight());
    Map<Track, Rect> current = new LinkedHashMap<>();
    for (Box box : frame.boxes()) {
      put(current, new Track(box.name(), /* point= */ false, 0), onPixels(box, full));
    }
    for (NamedPoint point : frame.points()) {
      Box pixel = new Box(point.name(), point.position().x(), point.position().y(), 1, 1);
      put(current, new Track(point.name(), /* point= */ true, 0), onPixels(pixel, full));
    }
    current.forEach(
        (track, bounds) -> {
          if (!bounds.equals(previous.get(track))) {
            addKey(track, index, bounds);
          }
        });
    previous.keySet().stream()
        .filter(track -> !current.containsKey(track))
        .forEach(track -> addKey(track, index, Rect.EMPTY));
    previous = current;
  }

  private static void put(Map<Track, Rect> tracks, Track first, Rect bounds) {
    Track track = first;
    while (tracks.putIfAbsent(track, bounds) != null) {
      track = new Track(track.name(), track.point(), track.copy() + 1);
    }
  }

  /** Loaders take only whole numbers, and a slice with no area is a hidden one. */
  private Rect onPixels(Box box, Rect full) {
    Point corner = new Point(box.x(), box.y()).rounded();
    Point opposite = new Point(box.x() + box.width(), box.y() + box.height()).rounded();
    double width = Math.max(1, opposite.x() - corner.x());
    double height = Math.max(1, opposite.y() - corner.y());
    if (firstRounded == null
        && !box.equals(box.withBounds(corner.x(), corner.y(), width, height))) {
      firstRounded = box.name();
    }
    return new Rect((int) corner.x(), (int) corner.y(), (int) width, (int) height)
        .moved(full.x(), full.y());
  }

  private void addKey(Track track, int frame, Rect bounds) {
    keys.computeIfAbsent(track, first -> new ArrayList<>())
        .add(key(frame, bounds, track.point() ? Point.ORIGIN : null));
  }

  Optional<String> warning() {
    return Optional.ofNullable(firstRounded)
        .map(
            name ->
                "slices lie on whole pixels, so boxes and points such as \""
                    + name
                    + "\" were rounded; move them onto whole pixels to keep them exact");
  }

  /** The hotspot's slice is first, where loaders that take one pivot look for it. */
  List<JsonText> toJson() {
    Point centre = new Point(canvas.halfWidth(), canvas.halfHeight());
    List<JsonText> slices = new ArrayList<>();
    slices.add(slice("pivot", List.of(key(0, Rect.of(canvas.size()), centre))));
    keys.forEach((track, trackKeys) -> slices.add(slice(track.name(), trackKeys)));
    return slices;
  }

  private static JsonText slice(String name, List<JsonText> keys) {
    return JsonText.object()
        .put("name", name)
        .put("color", BLUE)
        .put("keys", JsonText.array(keys, key -> key).spread());
  }

  private static JsonText key(int frame, Rect bounds, @Nullable Point pivot) {
    JsonText.Members corner = JsonText.object().put("x", bounds.x()).put("y", bounds.y());
    return JsonText.object()
        .put("frame", frame)
        .put("bounds", corner.put("w", bounds.width()).put("h", bounds.height()))
        .put(
            "pivot",
            pivot == null ? null : JsonText.object().put("x", pivot.x()).put("y", pivot.y()));
  }
}
