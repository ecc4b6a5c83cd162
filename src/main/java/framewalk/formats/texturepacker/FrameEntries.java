package framewalk.formats.texturepacker;

import framewalk.json.JsonText;
import framewalk.json.JsonValue;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The {@code frames} member of TexturePacker's JSON, which Aseprite's has too. */
public final class FrameEntries {
  /** Pivots are written as rounded fractions, so a third of 48 comes back as 15.99998. */
  private static final double PIVOT_STEPS_IN_A_PIXEL = 100;

  private static final Pattern DECIMAL = Pattern.compile("-?\\d++(\\.\\d++)?");

  /**
   * One named frame.
   *
   * @param frame has the area, rotation, trim and pivot, and is on sheet 0
   * @param json the whole entry, for what else it holds
   */
  public record Entry(String name, Frame frame, JsonValue json) {}

  private FrameEntries() {}

  /** Reads a hash or an array, in the order written. */
  public static List<Entry> read(JsonValue frames) {
    return frames.isObject()
        ? frames.mapMembers(FrameEntries::entry)
        : frames.asList(
            json -> entry(json.find("filename").map(FrameEntries::name).orElse(""), json));
  }

  /** The values of a hash or an array, unread. Anything else has none. */
  public static List<JsonValue> itemsOf(JsonValue json) {
    if (json.isObject()) {
      return json.mapMembers((key, item) -> item);
    }
    return json.isArray() ? json.asList(item -> item) : List.of();
  }

  /** The members for upright pixels at {@code area}, which lie at {@code placeInFull}. */
  public static JsonText.Members write(Rect area, Rect placeInFull, Size full) {
    return JsonText.object()
        .put("frame", rectangle(area))
        .put("rotated", false)
        .put("trimmed", !placeInFull.equals(Rect.of(full)))
        .put("spriteSourceSize", rectangle(placeInFull))
        .put("sourceSize", JsonText.object().put("w", full.width()).put("h", full.height()));
  }

  /** A name, which some tools write as a number. */
  public static String name(JsonValue json) {
    return json.isNumber() ? json.toText().text() : json.asText();
  }

  private static JsonText rectangle(Rect rect) {
    return JsonText.object()
        .put("x", rect.x())
        .put("y", rect.y())
        .put("w", rect.width())
        .put("h", rect.height());
  }

  private static Entry entry(String name, JsonValue json) {
    Frame frame = trimmed(stored(json), json);
    Optional<JsonValue> pivot = json.find("anchor").or(() -> json.find("pivot"));
    return new Entry(
        name,
        pivot.map(at -> frame.withHotspot(hotspot(at, frame.fullSize()))).orElse(frame),
        json);
  }

  private static Frame stored(JsonValue json) {
    JsonValue area = json.get("frame");
    boolean rotated = flag(json, "rotated").orElse(false);
    // The file gives the upright size, whichever way the pixels lie.
    Rect rect = rect(area, area, rotated ? "h" : "w", rotated ? "w" : "h");
    return Frame.of(rect.isEmpty() ? Rect.EMPTY : rect).withRotation(rotated ? 90 : 0);
  }

  private static Frame trimmed(Frame frame, JsonValue json) {
    Optional<JsonValue> place = json.find("spriteSourceSize");
    Optional<JsonValue> full = json.find("sourceSize");
    if (place.isEmpty() || full.isEmpty() || !flag(json, "trimmed").orElse(true)) {
      return frame;
    }
    Rect trim = rect(place.get(), full.get(), "w", "h");
    return trim.isEmpty() || trim.equals(Rect.of(frame.uprightSize()))
        ? frame
        : frame.withTrim(trim);
  }

  private static Rect rect(JsonValue corner, JsonValue size, String widthKey, String heightKey) {
    int x = pixels(corner.get("x"));
    int y = pixels(corner.get("y"));
    int width = pixels(size.get(widthKey));
    int height = pixels(size.get(heightKey));
    return size.check(() -> new Rect(x, y, width, height));
  }

  private static Point hotspot(JsonValue pivot, Size full) {
    double x = tidied(number(pivot.get("x")) * full.width());
    double y = tidied(number(pivot.get("y")) * full.height());
    return pivot.check(() -> new Point(x, y));
  }

  private static double tidied(double pixels) {
    return Math.rint(pixels * PIVOT_STEPS_IN_A_PIXEL) / PIVOT_STEPS_IN_A_PIXEL;
  }

  private static int pixels(JsonValue json) {
    return (int) Math.floor(number(json) + 0.5);
  }

  /** A number, which some tools put in quotes. */
  static double number(JsonValue json) {
    if (!json.isText()) {
      return json.asNumber();
    }
    if (!DECIMAL.matcher(json.asText()).matches()) {
      throw json.error("expected a number, but found other text");
    }
    return Double.parseDouble(json.asText());
  }

  /** A truth, which some tools write as text or as a number. */
  static Optional<Boolean> flag(JsonValue json, String key) {
    return json.find(key)
        .map(
            value -> {
              if (value.isText()) {
                return value.asText().equalsIgnoreCase("true");
              }
              return value.isNumber() ? value.asNumber() != 0 : value.asBoolean();
            });
  }
}
