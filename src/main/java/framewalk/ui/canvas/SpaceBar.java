package framewalk.ui.canvas;

/** Space plays or pauses when it is tapped, and pans when the mouse is dragged while it is down. */
public final class SpaceBar {
  private boolean held;
  private boolean used;

  public void press() {
    used &= held;
    held = true;
  }

  /** Whether that was a tap. */
  public boolean release() {
    boolean tapped = held && !used;
    held = false;
    return tapped;
  }

  /** Whether Space is down. If so, letting go of it will not count as a tap. */
  boolean claim() {
    used = held;
    return held;
  }
}
