package framewalk.reimport;

import framewalk.model.Frame;
import framewalk.model.Rect;

/**
 * Some art and where it lies on its sheet. Cutting a frame closer round it does not change this.
 */
record Spot(String colors, int sheet, int page, int x, int y) {
  static Spot of(Frame frame, SourceArt art) {
    Rect trim = frame.trim() == null ? Rect.EMPTY : frame.trim();
    return frame.area().isEmpty()
        ? new Spot(art.colors(), -1, -1, 0, 0)
        : new Spot(
            art.colors(),
            frame.sheet(),
            frame.page(),
            frame.area().x() + art.bounds().x() - trim.x(),
            frame.area().y() + art.bounds().y() - trim.y());
  }

  /** A frame with no area is on no sheet, and cannot be told from any other such frame. */
  boolean isOnASheet() {
    return sheet >= 0;
  }
}
