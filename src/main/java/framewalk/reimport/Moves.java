package framewalk.reimport;

import framewalk.model.Frame;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where a source has put its art, for the frames that were cut from it here. */
final class Moves {
  private record Place(int sheet, String onSheet) {}

  private final SheetMerge sheets;
  private final Map<Place, Frame> moved = new HashMap<>();
  private final Set<Place> imported = new HashSet<>();

  Moves(SheetMerge sheets) {
    this.sheets = sheets;
  }

  void addImported(Baseline base) {
    base.frames().forEach(was -> placeOf(was).ifPresent(imported::add));
  }

  void add(Baseline.Entry was, Frame now) {
    placeOf(was).ifPresent(place -> moved.putIfAbsent(place, now));
  }

  private Optional<Place> placeOf(Baseline.Entry was) {
    return sheets.standInFor(was.image()).map(sheet -> new Place(sheet, was.place()));
  }

  /** Whether the frame was cut where the source had one that is now in none of its animations. */
  boolean isLost(Frame frame) {
    Place place = new Place(frame.sheet(), Baseline.placeOf(frame));
    return !frame.area().isEmpty() && imported.contains(place) && !moved.containsKey(place);
  }

  /** The frame showing the art that it did, wherever that has been put. */
  Frame follow(Frame frame) {
    Frame now = moved.get(new Place(frame.sheet(), Baseline.placeOf(frame)));
    return now == null ? frame : Frames.cutLike(frame, now);
  }
}
