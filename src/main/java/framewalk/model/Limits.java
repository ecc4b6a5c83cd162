package framewalk.model;

/** Bounds that keep arithmetic from overflowing and a typing slip from using up the memory. */
public final class Limits {
  /** The most frames in one clip. */
  public static final int FRAMES = 1_000_000;

  /** The most pixels in one image, of any shape: as many as in 16384×16384. */
  public static final int PIXELS = 1 << 28;

  /** The largest size, and the farthest distance from the origin, in pixels. */
  public static final int COORDINATE = 1 << 28;

  private Limits() {}
}
