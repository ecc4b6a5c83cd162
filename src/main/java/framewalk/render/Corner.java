package framewalk.render;

/** A corner of a sprite as it is drawn, before any rotation or scale. A flip does not move it. */
public enum Corner {
  TOP_LEFT(0),
  TOP_RIGHT(1),
  BOTTOM_RIGHT(2),
  BOTTOM_LEFT(3);

  /** Its place among a quad's vertices. */
  final int index;

  Corner(int index) {
    this.index = index;
  }
}
