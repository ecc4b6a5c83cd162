package framewalk.model;

import java.util.Locale;

/** The way that a character looks on screen. */
public enum Facing {
  DOWN(0, 1),
  LEFT(-1, 0),
  RIGHT(1, 0),
  UP(0, -1);

  private final int dx;
  private final int dy;

  Facing(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** The x of one step this way: −1, 0 or 1. */
  public int dx() {
    return dx;
  }

  /** The y of one step this way: −1, 0 or 1. */
  public int dy() {
    return dy;
  }

  public Facing opposite() {
    return switch (this) {
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
      case UP -> DOWN;
    };
  }

  public boolean isSideways() {
    return this == LEFT || this == RIGHT;
  }

  /** The word for it in files and in the names of clips. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
