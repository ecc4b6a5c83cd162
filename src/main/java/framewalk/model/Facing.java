package framewalk.model;

import java.util.Locale;

/** The way that a character looks on screen. */
public enum Facing {
  DOWN,
  LEFT,
  RIGHT,
  UP;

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
