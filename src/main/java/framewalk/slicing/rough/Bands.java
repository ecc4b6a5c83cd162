package framewalk.slicing.rough;

import framewalk.analysis.ArtMask;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Runs of rows or columns that hold something. */
final class Bands {
  record Band(int start, int end) {
    int length() {
      return end - start;
    }
  }

  private Bands() {}

  /** A gap of up to {@code bridged} lines does not end a band. */
  static List<Band> of(int length, int bridged, IntPredicate used) {
    List<Band> bands = new ArrayList<>();
    int start = -1;
    int end = -1;
    for (int line = 0; line < length; line++) {
      if (used.test(line)) {
        if (start >= 0 && line - end > bridged) {
          bands.add(new Band(start, end));
          start = -1;
        }
        start = start < 0 ? line : start;
        end = line + 1;
      }
    }
    if (start >= 0) {
      bands.add(new Band(start, end));
    }
    return bands;
  }

  /** The bounds of each band of rows with art in an area, from the top. */
  static List<Rect> rowsIn(Rect area, ArtMask mask) {
    return of(
            area.height(),
            0,
            y -> mask.firstArt(area.y() + y, area.x(), area.right()) < area.right())
        .stream()
        .map(
            band ->
                mask.artBounds(
                    new Rect(area.x(), area.y() + band.start(), area.width(), band.length())))
        .toList();
  }

  /** The bands of columns with art in any of these areas, from the left. */
  static List<Band> columnsIn(List<Rect> areas, ArtMask mask) {
    BitSet used = new BitSet();
    for (Rect area : areas) {
      for (int y = area.y(); y < area.bottom(); y++) {
        // Only columns that are not known to be used yet are looked at.
        for (int x = mask.firstArt(y, used.nextClearBit(area.x()), area.right());
            x < area.right(); ) {
          int end = mask.firstGap(y, x, area.right());
          used.set(x, end);
          x = mask.firstArt(y, used.nextClearBit(end), area.right());
        }
      }
    }
    return of(used.length(), 0, used::get);
  }
}
