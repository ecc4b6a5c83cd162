package framewalk.slicing.loose;

import framewalk.model.Rect;

/**
 * Visible pixels that belong together.
 *
 * @param mass how many pixels
 */
record Piece(Rect bounds, long mass) {
  Piece joined(Piece other) {
    return new Piece(bounds.union(other.bounds), mass + other.mass);
  }

  int longestSide() {
    return Math.max(bounds.width(), bounds.height());
  }

  /** The clear pixels between the two rectangles; 0 if they touch or overlap. */
  double gapTo(Piece other) {
    Rect there = other.bounds;
    double across = Math.max(0, Math.max(there.x() - bounds.right(), bounds.x() - there.right()));
    double down = Math.max(0, Math.max(there.y() - bounds.bottom(), bounds.y() - there.bottom()));
    return Math.sqrt(across * across + down * down);
  }
}
