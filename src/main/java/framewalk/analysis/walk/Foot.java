package framewalk.analysis.walk;

/**
 * A stretch of art on or just over the ground. Feet that overlap are one.
 *
 * @param right the edge after its last column
 * @param lift how far its sole is above the ground; 0 if it is on or under it
 */
record Foot(int left, int right, int lift) {
  int width() {
    return right - left;
  }

  double centre() {
    return (left + right) / 2.0;
  }
}
