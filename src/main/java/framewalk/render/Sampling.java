package framewalk.render;

/** How a sheet's pixels are read when they do not fall one to one on the target's. */
public enum Sampling {
  /** The nearest pixel: sharp, for pixel art. */
  NEAREST,
  /** A weighted mean of the four nearest, for painted art. */
  SMOOTH
}
