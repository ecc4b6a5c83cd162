package framewalk.reimport;

import framewalk.model.Box;
import framewalk.model.Frame;
import framewalk.model.NamedPoint;
import framewalk.model.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Merges the boxes, points, events and hotspot of one frame or clip. Those added, changed or
 * deleted here stay so, and the rest follow the source.
 *
 * @param was what the frame or clip was imported with
 * @param shift how far its art has moved in the frame
 */
record MarkMerge(Facts was, Point shift) {
  /** Our frame with their pixels. Its hold is still ours. */
  Frame frame(Frame our, Frame their) {
    Point own = our.hotspot();
    Point kept = own == null ? null : shifted(own);
    UnaryOperator<NamedPoint> move = point -> point.withPosition(shifted(point.position()));
    return Frames.cutLike(our, their)
        .withHotspot(was.had(Facts.ownHotspot(our)) ? their.hotspot() : kept)
        .withEvents(merge(our.events(), their.events(), Facts::event, name -> name, name -> name))
        .withBoxes(boxes(our.boxes(), their.boxes()))
        .withPoints(merge(our.points(), their.points(), Facts::point, NamedPoint::name, move));
  }

  List<Box> boxes(List<Box> ours, List<Box> theirs) {
    return merge(ours, theirs, Facts::box, Box::name, box -> Frames.shifted(box, shift));
  }

  Point shifted(Point point) {
    return point.plus(shift.x(), shift.y());
  }

  private <T> List<T> merge(
      List<T> ours,
      List<T> theirs,
      Function<T, String> phrase,
      Function<T, String> name,
      UnaryOperator<T> move) {
    Map<String, T> byName = new LinkedHashMap<>();
    theirs.forEach(mark -> byName.put(name.apply(mark), mark));
    List<T> merged = new ArrayList<>();
    for (T our : ours) {
      T their = byName.remove(name.apply(our));
      if (!was.had(phrase.apply(our))) {
        merged.add(move.apply(our));
      } else if (their != null) {
        merged.add(phrase.apply(their).equals(phrase.apply(our)) ? our : their);
      }
    }
    byName.values().stream().filter(their -> !was.had(phrase.apply(their))).forEach(merged::add);
    return merged;
  }
}
