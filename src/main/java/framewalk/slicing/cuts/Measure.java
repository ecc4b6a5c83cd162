package framewalk.slicing.cuts;

/** A way in which two frames differ. */
enum Measure {
  /** Pixel by pixel, where they stand. */
  PLACE,
  /** The same, or with their centres together if that is less. */
  SHAPE,
  /** With one of them mirrored. */
  MIRROR,
  PALETTE,
  /** Shape, palette, feet, size and posture together. */
  OVERALL
}
