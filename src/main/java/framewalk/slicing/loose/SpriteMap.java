package framewalk.slicing.loose;

import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the sprites near a place, so that no piece has to be compared with all of them. */
final class SpriteMap {
  private final Rect sheet;
  private final int side;
  private final Map<Integer, List<Integer>> byCell = new HashMap<>();
  private final Map<Integer, Rect> cellsOfSprite = new HashMap<>();

  /** {@code side} is that of the square cells that the sheet is divided into. */
  SpriteMap(Size sheet, int side) {
    this.sheet = Rect.of(sheet);
    this.side = side;
  }

  /** Files a sprite under all that is within this distance of it. It may be put again, larger. */
  void put(int sprite, Rect bounds, double distance) {
    Rect before = cellsOfSprite.getOrDefault(sprite, Rect.EMPTY);
    Rect cells = cellsNear(bounds, distance);
    if (cells.equals(before)) {
      return;
    }
    cellsOfSprite.put(sprite, cells);
    for (int y = cells.y(); y < cells.bottom(); y++) {
      for (int x = cells.x(); x < cells.right(); x++) {
        if (!before.contains(new Rect(x, y, 1, 1))) {
          byCell.computeIfAbsent(keyOf(x, y), cell -> new ArrayList<>()).add(sprite);
        }
      }
    }
  }

  /** The sprites filed within this distance of the bounds, with repeats and some further ones. */
  List<Integer> near(Rect bounds, double distance) {
    List<Integer> sprites = new ArrayList<>();
    Rect cells = cellsNear(bounds, distance);
    for (int y = cells.y(); y < cells.bottom(); y++) {
      for (int x = cells.x(); x < cells.right(); x++) {
        sprites.addAll(byCell.getOrDefault(keyOf(x, y), List.of()));
      }
    }
    return sprites;
  }

  private Rect cellsNear(Rect bounds, double distance) {
    int reach = (int) distance + 1;
    int left = Math.max(0, bounds.x() - reach) / side;
    int top = Math.max(0, bounds.y() - reach) / side;
    int right = Math.min(sheet.width() - 1, bounds.right() + reach) / side;
    int bottom = Math.min(sheet.height() - 1, bounds.bottom() + reach) / side;
    return new Rect(left, top, right + 1 - left, bottom + 1 - top);
  }

  private int keyOf(int column, int row) {
    return row * (sheet.width() / side + 1) + column;
  }
}
