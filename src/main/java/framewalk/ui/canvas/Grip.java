package framewalk.ui.canvas;

import framewalk.model.Rect;
import java.util.Optional;
import javafx.scene.Cursor;

/**
 * Which edges of a rectangle a drag holds: −1 for the left or top, 1 for the right or bottom, and 0
 * for neither. Holding no edge moves the whole.
 */
public record Grip(int across, int down) {
  public static final Grip WHOLE = new Grip(0, 0);

  /** What the pointer would take hold of, if it is on the rectangle or within reach of it. */
  public static Optional<Grip> at(Rect onScreen, Viewport.Pointer pointer, double reach) {
    double x = pointer.screenX();
    double y = pointer.screenY();
    if (x < onScreen.x() - reach
        || x > onScreen.right() + reach
        || y < onScreen.y() - reach
        || y > onScreen.bottom() + reach) {
      return Optional.empty();
    }
    return Optional.of(
        new Grip(
            edge(x, onScreen.x(), onScreen.right(), reach),
            edge(y, onScreen.y(), onScreen.bottom(), reach)));
  }

  /** A small rectangle keeps its middle third for moving. */
  private static int edge(double position, int from, int to, double reach) {
    double inside = Math.min(reach, (to - from) / 3.0);
    return position <= from + inside ? -1 : position >= to - inside ? 1 : 0;
  }

  public boolean isWhole() {
    return equals(WHOLE);
  }

  public Cursor cursor() {
    if (across == 0 || down == 0) {
      return isWhole() ? Cursor.MOVE : across == 0 ? Cursor.V_RESIZE : Cursor.H_RESIZE;
    }
    return across == down ? Cursor.NW_RESIZE : Cursor.NE_RESIZE;
  }

  /** The rectangle after a drag of so many pixels. It stays at least one pixel each way. */
  public Rect dragged(Rect area, int dx, int dy) {
    if (isWhole()) {
      return area.moved(dx, dy);
    }
    int left = across < 0 ? Math.min(area.x() + dx, area.right() - 1) : area.x();
    int top = down < 0 ? Math.min(area.y() + dy, area.bottom() - 1) : area.y();
    int right = across > 0 ? Math.max(area.right() + dx, left + 1) : area.right();
    int bottom = down > 0 ? Math.max(area.bottom() + dy, top + 1) : area.bottom();
    return new Rect(left, top, right - left, bottom - top);
  }
}
