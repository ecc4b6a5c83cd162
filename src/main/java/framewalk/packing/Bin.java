package framewalk.packing;

import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Places cells one by one, each as high and then as far left as it fits. The free space is kept as
 * its largest rectangles, which overlap (Jylänki's "MaxRects").
 */
final class Bin {
  /** Forgetting the smallest holes beyond this many keeps the time for one cell constant. */
  private static final int MOST_HOLES = 200;

  private record Hole(int left, int top, int right, int bottom) {
    boolean holds(Cell cell) {
      return right - left >= cell.width() && bottom - top >= cell.height();
    }

    boolean precedes(Hole other) {
      return top < other.top || (top == other.top && left < other.left);
    }

    boolean overlaps(Hole other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    boolean contains(Hole other) {
      return left <= other.left
          && top <= other.top
          && right >= other.right
          && bottom >= other.bottom;
    }

    long area() {
      return (long) (right - left) * (bottom - top);
    }
  }

  private final Cell least;
  private final List<Hole> holes = new ArrayList<>();
  private final List<Hole> pieces = new ArrayList<>();
  private final List<PageLayout.Placed> placed = new ArrayList<>();
  private int usedWidth;
  private int usedHeight;

  /** No cell will be narrower or lower than {@code least}, so no such hole is remembered. */
  Bin(int width, int height, Cell least) {
    this.least = least;
    holes.add(new Hole(0, 0, width, height));
  }

  /** Returns whether there was room. */
  boolean place(Cell cell) {
    Cancellation.stopIfInterrupted();
    Hole best = null;
    for (Hole hole : holes) {
      if (hole.holds(cell) && (best == null || hole.precedes(best))) {
        best = hole;
      }
    }
    if (best == null) {
      return false;
    }
    Hole taken = new Hole(best.left, best.top, best.left + cell.width(), best.top + cell.height());
    placed.add(new PageLayout.Placed(cell, taken.left, taken.top));
    usedWidth = Math.max(usedWidth, taken.right);
    usedHeight = Math.max(usedHeight, taken.bottom);
    cutOut(taken);
    return true;
  }

  PageLayout layout() {
    return new PageLayout(placed, usedWidth, usedHeight);
  }

  private void cutOut(Hole taken) {
    pieces.clear();
    int untouched = 0;
    for (int i = 0; i < holes.size(); i++) {
      Hole hole = holes.get(i);
      if (hole.overlaps(taken)) {
        addPiece(new Hole(hole.left, hole.top, taken.left, hole.bottom));
        addPiece(new Hole(taken.right, hole.top, hole.right, hole.bottom));
        addPiece(new Hole(hole.left, hole.top, hole.right, taken.top));
        addPiece(new Hole(hole.left, taken.bottom, hole.right, hole.bottom));
      } else {
        holes.set(untouched++, hole);
      }
    }
    holes.subList(untouched, holes.size()).clear();
    for (Hole piece : pieces) {
      if (!isCovered(piece, holes)) {
        holes.add(piece);
      }
    }
    if (holes.size() > MOST_HOLES) {
      holes.sort(Comparator.comparingLong(Hole::area).reversed());
      holes.subList(MOST_HOLES * 3 / 4, holes.size()).clear();
    }
  }

  private void addPiece(Hole piece) {
    if (piece.holds(least) && !isCovered(piece, pieces)) {
      pieces.removeIf(piece::contains);
      pieces.add(piece);
    }
  }

  private static boolean isCovered(Hole piece, List<Hole> others) {
    for (Hole other : others) {
      if (other.contains(piece)) {
        return true;
      }
    }
    return false;
  }
}
