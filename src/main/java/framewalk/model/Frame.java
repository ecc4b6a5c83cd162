package framewalk.model;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One picture of a clip. Its hotspot, boxes and points are in the full frame, upright and
 * unflipped.
 *
 * @param area where the pixels are stored on the sheet; empty for a blank frame
 * @param sheet the index of that sheet in the document
 * @param page which picture of an animated image the area is in
 * @param hold how many frame times it lasts
 * @param hotspot its own, or null to use the clip's
 * @param trim where the stored pixels sit in the full frame (x, y), and the full frame's size
 * @param rotation how far the stored pixels are turned clockwise: 0, 90, 180 or 270
 * @param events names that fire when the frame is entered
 */
public record Frame(
    Rect area,
    int sheet,
    int page,
    double hold,
    @Nullable Point hotspot,
    @Nullable Rect trim,
    int rotation,
    List<String> events,
    List<Box> boxes,
    List<NamedPoint> points,
    Extras extras) {

  public Frame {
    Check.atLeast("sheet", sheet, 0);
    Check.atLeast("page", page, 0);
    Check.rate("hold", hold);
    if (rotation < 0 || rotation > 270 || rotation % 90 != 0) {
      throw new FramewalkException("rotation must be 0, 90, 180 or 270");
    }
    events = List.copyOf(events);
    boxes = List.copyOf(boxes);
    points = List.copyOf(points);
  }

  /** This area of the first sheet, for one frame time. */
  public static Frame of(Rect area) {
    return new Frame(area, 0, 0, 1, null, null, 0, List.of(), List.of(), List.of(), Extras.NONE);
  }

  /** The size of the stored pixels once they are turned upright. */
  public Size uprightSize() {
    return rotation % 180 == 0
        ? area.size()
        : new Size(/* width= */ area.height(), /* height= */ area.width());
  }

  /** The frame's size before any trimming. */
  public Size fullSize() {
    return trim == null ? uprightSize() : trim.size();
  }

  public Frame withArea(Rect area) {
    return edited(draft -> draft.area = area);
  }

  public Frame withSheet(int sheet) {
    return edited(draft -> draft.sheet = sheet);
  }

  public Frame withPage(int page) {
    return edited(draft -> draft.page = page);
  }

  public Frame withHold(double hold) {
    return edited(draft -> draft.hold = hold);
  }

  public Frame withHotspot(@Nullable Point hotspot) {
    return edited(draft -> draft.hotspot = hotspot);
  }

  public Frame withTrim(@Nullable Rect trim) {
    return edited(draft -> draft.trim = trim);
  }

  public Frame withRotation(int rotation) {
    return edited(draft -> draft.rotation = rotation);
  }

  public Frame withEvents(List<String> events) {
    return edited(draft -> draft.events = events);
  }

  public Frame withBoxes(List<Box> boxes) {
    return edited(draft -> draft.boxes = boxes);
  }

  public Frame withPoints(List<NamedPoint> points) {
    return edited(draft -> draft.points = points);
  }

  public Frame withExtras(Extras extras) {
    return edited(draft -> draft.extras = extras);
  }

  private Frame edited(Consumer<Draft> change) {
    Draft draft = new Draft();
    change.accept(draft);
    return draft.toFrame();
  }

  /** A changeable copy, so that each {@code with} method names only its own component. */
  private final class Draft {
    Rect area = area();
    int sheet = sheet();
    int page = page();
    double hold = hold();
    @Nullable Point hotspot = hotspot();
    @Nullable Rect trim = trim();
    int rotation = rotation();
    List<String> events = events();
    List<Box> boxes = boxes();
    List<NamedPoint> points = points();
    Extras extras = extras();

    Frame toFrame() {
      return new Frame(
          area, sheet, page, hold, hotspot, trim, rotation, events, boxes, points, extras);
    }
  }
}
