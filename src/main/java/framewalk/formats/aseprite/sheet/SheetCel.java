package framewalk.formats.aseprite.sheet;

import framewalk.formats.texturepacker.FrameEntries;
import framewalk.json.JsonValue;
import framewalk.model.Frame;
import framewalk.model.Rect;
import java.util.Optional;

/**
 * One entry of the JSON's list: a whole frame, or one layer of it.
 *
 * @param layer empty for a whole frame
 * @param namesake which of the layers with that name it is on, counted from 0
 */
record SheetCel(String name, Frame frame, double milliseconds, String layer, int namesake) {
  private static final double DEFAULT_MILLISECONDS = 100;

  static SheetCel of(FrameEntries.Entry entry) {
    return new SheetCel(entry.name(), unpadded(entry), milliseconds(entry.json()), "", 0);
  }

  SheetCel onLayer(String layer, int namesake) {
    return new SheetCel(name, frame, milliseconds, layer, namesake);
  }

  SheetCel withFrame(Frame frame) {
    return new SheetCel(name, frame, milliseconds, layer, namesake);
  }

  /** Where its pixels lie in the full frame. */
  Rect place() {
    Rect trim = frame.trim();
    Rect size = Rect.of(frame.uprightSize());
    return trim == null ? size : size.moved(trim.x(), trim.y());
  }

  /** Inner padding is counted in {@code frame}, on all four sides, but not in the trimmed size. */
  private static Frame unpadded(FrameEntries.Entry entry) {
    Frame frame = entry.frame();
    Rect area = frame.area();
    int padding = (area.width() - trimmed(entry, "w").orElse(area.width())) / 2;
    if (padding <= 0
        || frame.rotation() != 0
        || !trimmed(entry, "w").equals(Optional.of(area.width() - 2 * padding))
        || !trimmed(entry, "h").equals(Optional.of(area.height() - 2 * padding))) {
      return frame;
    }
    Rect art =
        new Rect(
            area.x() + padding,
            area.y() + padding,
            area.width() - 2 * padding,
            area.height() - 2 * padding);
    return frame
        .withArea(art)
        .withTrim(Rect.of(art.size()).equals(frame.trim()) ? null : frame.trim());
  }

  private static Optional<Integer> trimmed(FrameEntries.Entry entry, String side) {
    return entry
        .json()
        .find("spriteSourceSize")
        .flatMap(size -> size.find(side))
        .filter(JsonValue::isNumber)
        .map(value -> (int) value.asNumber())
        .filter(pixels -> pixels > 0);
  }

  private static double milliseconds(JsonValue entry) {
    Optional<JsonValue> given = entry.find("duration").filter(value -> value.asNumber() != 0);
    if (given.isEmpty()) {
      return DEFAULT_MILLISECONDS;
    }
    double milliseconds = given.get().asNumber();
    if (milliseconds < 0.001 || milliseconds > 1e9) {
      throw given.get().error("no frame can last this long; give its time in milliseconds");
    }
    return milliseconds;
  }
}
