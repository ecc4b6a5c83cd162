package framewalk.model;

/** How a colour changes a sprite's red, green and blue. Alpha is multiplied either way. */
public enum TintMode {
  /** Scales them; white changes nothing. */
  MULTIPLY,
  /** Adds to them, up to full brightness; black changes nothing. */
  ADD;

  /** The colour that changes nothing in this mode. */
  public int neutral() {
    return this == MULTIPLY ? 0xffffffff : 0xff000000;
  }
}
