package framewalk.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** One of the eight ways that a character can look on screen, listed clockwise. */
public enum Heading {
  DOWN(0, 1),
  DOWN_LEFT(-1, 1),
  LEFT(-1, 0),
  UP_LEFT(-1, -1),
  UP(0, -1),
  UP_RIGHT(1, -1),
  RIGHT(1, 0),
  DOWN_RIGHT(1, 1);

  private final int dx;
  private final int dy;

  Heading(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public static Heading of(Facing facing) {
    return valueOf(facing.name());
  }

  /** The heading whose {@link #word()} this is. */
  public static Optional<Heading> named(String word) {
    return Arrays.stream(values()).filter(way -> way.word().equals(word)).findFirst();
  }

  /** The heading of a movement, by the signs of its parts. Standing still has none. */
  public static Optional<Heading> toward(double dx, double dy) {
    return Arrays.stream(values())
        .filter(way -> way.dx == (int) Math.signum(dx) && way.dy == (int) Math.signum(dy))
        .findFirst();
  }

  /** The x of one step this way: −1, 0 or 1. */
  public int dx() {
    return dx;
  }

  /** The y of one step this way: −1, 0 or 1. */
  public int dy() {
    return dy;
  }

  public boolean isDiagonal() {
    return dx != 0 && dy != 0;
  }

  /** Whether it is straight left or right. */
  public boolean isSideways() {
    return dy == 0;
  }

  /** The same way; for a diagonal, its side. */
  public Facing facing() {
    if (dx == 0) {
      return dy > 0 ? Facing.DOWN : Facing.UP;
    }
    return dx < 0 ? Facing.LEFT : Facing.RIGHT;
  }

  /** With left and right changed over. */
  public Heading mirrored() {
    return DOWN.turned(stepsTo(DOWN));
  }

  /** Turned clockwise by eighths of a circle, or the other way if {@code steps} is negative. */
  public Heading turned(int steps) {
    return values()[Math.floorMod(index() + (long) steps, values().length)];
  }

  /** How many eighths of a circle the other is clockwise from this: 0 to 7. */
  public int stepsTo(Heading other) {
    return Math.floorMod(other.index() - index(), values().length);
  }

  @SuppressWarnings("EnumOrdinal") // The constants' order is the compass's.
  private int index() {
    return ordinal();
  }

  /** The word for it in files and in the names of clips. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
