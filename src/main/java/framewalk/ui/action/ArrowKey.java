package framewalk.ui.action;

import java.util.Locale;

/** The arrow keys, and the step that each makes on screen. */
public enum ArrowKey {
  DOWN(0, 1),
  LEFT(-1, 0),
  RIGHT(1, 0),
  UP(0, -1);

  public final int dx;
  public final int dy;

  ArrowKey(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** Its name in a key combination, and in the ids of actions. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
