package framewalk.model;

/** How a sprite meets what is behind it. */
public enum Blend {
  /** Covers it as far as the sprite is opaque. */
  ALPHA,
  /** Adds its light to it. */
  ADD
}
