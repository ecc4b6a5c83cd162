package framewalk.formats.sparrow;

import framewalk.formats.read.RegionList;
import framewalk.formats.sparrow.XmlElements.Element;
import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.FramewalkException;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One region, and the events, boxes and points that are inside its element. */
final class SubTexture {
  private final String name;
  private final Frame frame;
  private final Map<String, String> fields;
  private final List<String> events = new ArrayList<>();
  private final List<Box> boxes = new ArrayList<>();
  private final List<NamedPoint> points = new ArrayList<>();

  SubTexture(Element element) {
    name = element.text("name");
    // Sparrow's first version has the short names.
    String widthKey = element.text("width").isBlank() ? "w" : "width";
    String heightKey = element.text("height").isBlank() ? "h" : "height";
    if (element.text(widthKey).isBlank() || element.text(heightKey).isBlank()) {
      throw new FramewalkException(
          "\"" + name + "\" has no width or no height; export the atlas again");
    }
    Frame whole =
        Frame.of(
                new Rect(
                    element.whole("x"),
                    element.whole("y"),
                    element.whole(widthKey),
                    element.whole(heightKey)))
            .withRotation(element.isTrue("rotated") ? 90 : 0);
    Rect untrimmed = Rect.of(whole.uprightSize());
    int width = element.whole("frameWidth");
    int height = element.whole("frameHeight");
    Rect trim =
        width > 0 && height > 0
            ? new Rect(-element.whole("frameX"), -element.whole("frameY"), width, height)
            : untrimmed;
    boolean hasPivot = !element.text("pivotX").isBlank() || !element.text("pivotY").isBlank();
    frame =
        whole
            .withTrim(trim.equals(untrimmed) ? null : trim)
            .withHotspot(
                hasPivot ? new Point(element.number("pivotX"), element.number("pivotY")) : null);
    fields = RegionList.understood(element.attributes());
  }

  /** Passes over an element that is no mark. */
  void addMark(Element element) {
    String mark = element.text("name");
    if (mark.isBlank()) {
      return;
    }
    switch (element.tag()) {
      case "Event" -> events.add(mark);
      case "Box" ->
          boxes.add(
              new Box(
                  mark,
                  element.number("x"),
                  element.number("y"),
                  element.number("width"),
                  element.number("height")));
      case "Point" ->
          points.add(new NamedPoint(mark, new Point(element.number("x"), element.number("y"))));
      default -> {}
    }
  }

  String name() {
    return name;
  }

  Optional<Point> pivot() {
    return Optional.ofNullable(frame.hotspot());
  }

  Frame frame() {
    return frame.withEvents(events).withBoxes(boxes).withPoints(points);
  }

  Map<String, String> fields() {
    return fields;
  }
}
