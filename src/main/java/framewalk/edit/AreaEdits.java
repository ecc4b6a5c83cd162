package framewalk.edit;

import framewalk.model.Box;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Rect;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits to the rectangles of a sheet with no grid. Each reaches every frame that shows one. */
public final class AreaEdits {
  private AreaEdits() {}

  /** The different areas that frames take from a sheet. */
  public static Set<Rect> areasOn(Document document, int sheet) {
    return document.clips().stream()
        .flatMap(clip -> clip.frames().stream())
        .filter(frame -> frame.sheet() == sheet && !frame.area().isEmpty())
        .map(Frame::area)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /**
   * Slides a rectangle over the sheet. Its hotspot and boxes go with it to another sprite, but stay
   * on the art while it still covers most of what it did.
   */
  public static Document move(Document document, int sheet, Rect from, Rect to) {
    Rect common = from.intersection(to);
    return 2 * common.width() > from.width() && 2 * common.height() > from.height()
        ? resize(document, sheet, from, to)
        : replacing(document, sheet, Set.of(from), (clip, frame) -> Stream.of(frame.withArea(to)));
  }

  /** Moves a rectangle's edges. Its hotspot, boxes and points stay where they are on the art. */
  public static Document resize(Document document, int sheet, Rect from, Rect to) {
    return replacing(
        document, sheet, Set.of(from), (clip, frame) -> Stream.of(reframed(clip, frame, to)));
  }

  /**
   * In each clip the largest of the frames grows to cover them all, and takes over the others'
   * events, boxes and points.
   */
  public static Document merge(Document document, int sheet, Set<Rect> areas) {
    Rect whole = areas.stream().reduce(Rect.EMPTY, Rect::union);
    return replacing(
        document,
        sheet,
        areas,
        (clip, frame) ->
            frame.area().equals(largestShown(clip, sheet, areas))
                ? Stream.of(merged(clip, frame, areas, whole))
                : Stream.empty());
  }

  private static Frame merged(Clip clip, Frame body, Set<Rect> areas, Rect whole) {
    Stream<Frame> others =
        clip.frames().stream()
            .filter(
                frame ->
                    frame.sheet() == body.sheet()
                        && areas.contains(frame.area())
                        && !frame.area().equals(body.area()))
            .distinct()
            .map(
                frame ->
                    FrameEdits.withMarksMoved(
                        frame, frame.area().x() - whole.x(), frame.area().y() - whole.y()));
    return others.reduce(reframed(clip, body, whole), AreaEdits::absorbing);
  }

  /** A box or point whose name is taken is numbered, so that neither is lost. */
  private static Frame absorbing(Frame frame, Frame other) {
    UniqueNames boxNames = UniqueNames.besides(frame.boxes().stream().map(Box::name).toList());
    UniqueNames pointNames =
        UniqueNames.besides(frame.points().stream().map(NamedPoint::name).toList());
    Stream<Box> boxes =
        other.boxes().stream()
            .map(
                box ->
                    new Box(
                        boxNames.claimName(box.name()),
                        box.x(),
                        box.y(),
                        box.width(),
                        box.height(),
                        box.extras()));
    Stream<NamedPoint> points =
        other.points().stream()
            .map(
                point ->
                    new NamedPoint(
                        pointNames.claimName(point.name()), point.position(), point.extras()));
    return frame
        .withEvents(FrameEdits.eventsOf(List.of(frame, other)))
        .withBoxes(Stream.concat(frame.boxes().stream(), boxes).toList())
        .withPoints(Stream.concat(frame.points().stream(), points).toList());
  }

  /** That is the body, whose hotspot is right; the others are its sword or its shadow. */
  private static Rect largestShown(Clip clip, int sheet, Set<Rect> areas) {
    return clip.frames().stream()
        .filter(frame -> frame.sheet() == sheet && areas.contains(frame.area()))
        .map(Frame::area)
        .max(Comparator.comparingLong(area -> (long) area.width() * area.height()))
        .orElseThrow();
  }

  /** Each part becomes a frame that stands on its bottom centre; the first keeps the events. */
  public static Document split(Document document, int sheet, Rect area, List<Rect> parts) {
    return replacing(
        document,
        sheet,
        Set.of(area),
        (clip, frame) ->
            parts.stream()
                .map(
                    part ->
                        part.equals(parts.get(0)) ? reframed(clip, frame, part) : bare(frame, part))
                .map(
                    piece ->
                        piece
                            .withTrim(null)
                            .withHotspot(HotspotPreset.BOTTOM.in(piece.uprightSize()).rounded())));
  }

  private static Frame bare(Frame frame, Rect area) {
    return frame.withArea(area).withEvents(List.of()).withBoxes(List.of()).withPoints(List.of());
  }

  public static Document remove(Document document, int sheet, Set<Rect> areas) {
    return replacing(document, sheet, areas, (clip, frame) -> Stream.empty());
  }

  private static Frame reframed(Clip clip, Frame frame, Rect to) {
    if (frame.trim() != null || frame.rotation() != 0) {
      return frame.withArea(to);
    }
    int dx = frame.area().x() - to.x();
    int dy = frame.area().y() - to.y();
    Frame marked = dx == 0 && dy == 0 ? frame : frame.withBoxes(clip.boxesOf(frame));
    return FrameEdits.withMarksMoved(marked, dx, dy)
        .withArea(to)
        .withHotspot(clip.hotspotOf(frame).plus(dx, dy));
  }

  private static Document replacing(
      Document document,
      int sheet,
      Set<Rect> areas,
      BiFunction<Clip, Frame, Stream<Frame>> replacement) {
    return document.withEachClip(
        clip ->
            clip.withFrames(
                clip.frames().stream()
                    .flatMap(
                        frame ->
                            frame.sheet() == sheet && areas.contains(frame.area())
                                ? replacement.apply(clip, frame)
                                : Stream.of(frame))
                    .toList()));
  }
}
