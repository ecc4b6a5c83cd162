package framewalk.reimport;

import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where a source has put its art, for the frames that were cut from it here. */
final class Moves {
  private record Place(int sheet, String onSheet) {}

  /** {@code shift} is how far the art has moved in the frame. */
  private record Move(Frame now, Point shift) {}

  private final SheetMerge sheets;
  private final Map<Place, Move> moved = new HashMap<>();
  private final Set<Place> imported = new HashSet<>();

  Moves(SheetMerge sheets) {
    this.sheets = sheets;
  }

  void addImported(Baseline base) {
    base.frames().forEach(was -> placeOf(was).ifPresent(imported::add));
  }

  void add(Baseline.Entry was, Frame now, Point shift) {
    placeOf(was).ifPresent(place -> moved.putIfAbsent(place, new Move(now, shift)));
  }

  private Optional<Place> placeOf(Baseline.Entry was) {
    return sheets.standInFor(was.image()).map(sheet -> new Place(sheet, was.place()));
  }

  /** Whether the frame was cut where the source had one that is now in none of its animations. */
  boolean isLost(Frame frame) {
    Place place = new Place(frame.sheet(), Baseline.placeOf(frame));
    return !frame.area().isEmpty() && imported.contains(place) && !moved.containsKey(place);
  }

  /** The frame showing the art that it did, wherever that has been put, with its marks on it. */
  Frame follow(Frame frame) {
    return moveOf(frame).map(move -> followed(frame, move)).orElse(frame);
  }

  /** The same for a whole clip. Its hotspot and boxes go with the art of its first moved frame. */
  Clip follow(Clip clip) {
    Point shift =
        clip.frames().stream()
            .flatMap(frame -> moveOf(frame).stream())
            .map(Move::shift)
            .findFirst()
            .orElse(Point.ORIGIN);
    return clip.withEachFrame(this::follow)
        .withHotspot(clip.hotspot().plus(shift.x(), shift.y()))
        .withBoxes(clip.boxes().stream().map(box -> Frames.shifted(box, shift)).toList());
  }

  private Optional<Move> moveOf(Frame frame) {
    return Optional.ofNullable(moved.get(new Place(frame.sheet(), Baseline.placeOf(frame))));
  }

  private static Frame followed(Frame frame, Move move) {
    Point shift = move.shift();
    Point own = frame.hotspot();
    return FrameEdits.withMarksMoved(Frames.cutLike(frame, move.now()), shift.x(), shift.y())
        .withHotspot(own == null ? null : own.plus(shift.x(), shift.y()));
  }
}
