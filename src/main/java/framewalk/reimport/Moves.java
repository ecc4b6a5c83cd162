package framewalk.reimport;

import framewalk.model.Frame;
import java.util.HashMap;
import java.util.Map;

/** Where a source has put its art, for the frames that were cut from it here. */
final class Moves {
  private record Place(int sheet, String onSheet) {}

  private final SheetMerge sheets;
  private final Map<Place, Frame> moved = new HashMap<>();

  Moves(SheetMerge sheets) {
    this.sheets = sheets;
  }

  void add(Baseline.Entry was, Frame now) {
    sheets
        .standInFor(was.image())
        .ifPresent(sheet -> moved.putIfAbsent(new Place(sheet, was.place()), now));
  }

  /** The frame showing the art that it did, wherever that has been put. */
  Frame follow(Frame frame) {
    Frame now = moved.get(new Place(frame.sheet(), Baseline.placeOf(frame)));
    return now == null ? frame : Frames.cutLike(frame, now);
  }
}
