package framewalk.formats.libgdx;

import framewalk.formats.write.UnrolledClip;
import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Events, boxes and points as fields of a region. libGDX reads only whole numbers as values, so the
 * name is part of the key. Places are measured from the hotspot with y up, as its games measure.
 */
final class MarkFields {
  private static final String EVENT = "event_";
  private static final String BOX = "box_";
  private static final String POINT = "point_";

  /** What would end a key or be trimmed from it, and the escape character itself. */
  private static final Pattern UNSAFE = Pattern.compile("[%:\\x00-\\x1f]| \\z");

  private static final Pattern ESCAPE = Pattern.compile("%([0-3][0-9a-f])");

  private MarkFields() {}

  /** Collects the marks of one region. */
  static final class Marks {
    private final Frame frame;
    private final Point origin;
    private final List<String> events = new ArrayList<>();
    private final List<Box> boxes = new ArrayList<>();
    private final List<NamedPoint> points = new ArrayList<>();

    Marks(Frame frame) {
      this.frame = frame;
      origin = Objects.requireNonNullElse(frame.hotspot(), new Point(0, frame.fullSize().height()));
    }

    /** Returns whether the field is a mark. */
    boolean take(AtlasSection.Field field) {
      String kind = field.key().substring(0, field.key().indexOf('_') + 1);
      String name = unescaped(field.key().substring(kind.length()));
      if (name.isBlank()) {
        return false;
      }
      return switch (kind) {
        case EVENT -> events.add(name);
        case BOX ->
            field
                .numbers(4)
                .map(
                    n ->
                        boxes.add(
                            new Box(name, origin.x() + n[0], origin.y() - n[1] - n[3], n[2], n[3])))
                .isPresent();
        case POINT ->
            field
                .numbers(2)
                .map(n -> points.add(new NamedPoint(name, origin.plus(n[0], -n[1]))))
                .isPresent();
        default -> false;
      };
    }

    Frame onFrame() {
      return frame.withEvents(events).withBoxes(boxes).withPoints(points);
    }
  }

  static String linesOf(UnrolledClip.Step step) {
    Point hotspot = step.hotspot();
    StringBuilder out = new StringBuilder();
    step.frame().events().forEach(event -> out.append(line(EVENT + escaped(event), 1)));
    for (Box box : step.frame().boxes()) {
      double bottom = hotspot.y() - box.y() - box.height();
      out.append(
          line(
              BOX + escaped(box.name()), box.x() - hotspot.x(), bottom, box.width(), box.height()));
    }
    for (NamedPoint point : step.frame().points()) {
      Point at = point.position();
      out.append(line(POINT + escaped(point.name()), at.x() - hotspot.x(), hotspot.y() - at.y()));
    }
    return out.toString();
  }

  /** A field of whole numbers. */
  static String line(String key, double... values) {
    return Arrays.stream(values)
        .mapToObj(value -> Long.toString(Math.round(value)))
        .collect(Collectors.joining(",", "  " + key + ":", "\n"));
  }

  static boolean needsRounding(Frame frame) {
    return DoubleStream.concat(
            frame.boxes().stream()
                .flatMapToDouble(
                    box -> DoubleStream.of(box.x(), box.y(), box.width(), box.height())),
            frame.points().stream()
                .map(NamedPoint::position)
                .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y())))
        .anyMatch(value -> value != Math.rint(value));
  }

  private static String unescaped(String name) {
    return ESCAPE
        .matcher(name)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(match.group(1)))));
  }

  private static String escaped(String name) {
    return UNSAFE
        .matcher(name)
        .replaceAll(match -> "%" + HexFormat.of().toHexDigits((byte) match.group().charAt(0)));
  }
}
