package framewalk.analysis.check;

import framewalk.image.codec.CompactPixels;
import framewalk.model.Rect;
import java.util.Locale;

/** One side of an area on a sheet, so that a rule is written once for all four. */
record Edge(CompactPixels sheet, Rect area, Side side) {
  enum Side {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM;

    boolean isUpright() {
      return this == LEFT || this == RIGHT;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  int length() {
    return side.isUpright() ? area.height() : area.width();
  }

  /** The distance to the opposite side. */
  int breadth() {
    return side.isUpright() ? area.width() : area.height();
  }

  /** The colour {@code out} lines outside: 0 is the first line outside, −1 the last one inside. */
  int at(int along, int out) {
    return switch (side) {
      case LEFT -> pixel(area.x() - 1 - out, area.y() + along);
      case RIGHT -> pixel(area.right() + out, area.y() + along);
      case TOP -> pixel(area.x() + along, area.y() - 1 - out);
      case BOTTOM -> pixel(area.x() + along, area.bottom() + out);
    };
  }

  private int pixel(int x, int y) {
    return x >= 0 && y >= 0 && x < sheet.size().width() && y < sheet.size().height()
        ? sheet.get(x, y)
        : 0;
  }
}
