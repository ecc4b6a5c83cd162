package framewalk.slicing.cuts;

/** What speaks for or against a piece of a line being a clip. {@link CutWeights} says how much. */
enum CutClue {
  /** The piece is the whole line. */
  WHOLE,
  /** The same, on a sheet whose rows differ in length. */
  WHOLE_AMONG_RAGGED,
  /** The whole line's last frame is far from its first. */
  WHOLE_ENDS_APART,

  /** The piece starts with a cut. */
  CUT,
  /** A cut, by the number of rows that share it. */
  CUT_IN_MANY_ROWS,
  /** A cut, by the number of unlike lines on the sheet. */
  CUT_AMONG_MANY_LINES,
  /** A cut, by how much the line's frames differ. */
  CUT_IN_LIVELY_LINE,
  /** A cut, by how far the line's motion carries on from frame to frame. */
  CUT_IN_FLOWING_LINE,

  /** The step across the cut is larger than the steps beside it. */
  JUMP,
  /** No frame just before the cut is like one just after. */
  SIDES_APART,
  /** The same for their colours. */
  PALETTES_APART,
  /** The motion carries on through the cut. */
  MOMENTUM,
  /** The piece starts with the pose that the line starts with. */
  SHARED_FIRST_POSE,

  /** Neither frame at the cut is near that pose, as in the middle of a blow or a fall. */
  FAR_FROM_FIRST_POSE,
  /** The cut is at the end of a row, on a sheet that wraps. */
  ROW_END,

  ONE_FRAME,

  TWO_FRAMES,
  THREE_FRAMES,
  /** The piece's ends are nearer to each other than to the frames outside. */
  CLOSES,
  /** The piece would close well without its first frame, which may be a standing pose. */
  CLOSES_WITHOUT_FIRST,
  /** One step inside the piece is much larger than the rest. */
  JUMP_INSIDE,
  /** Its second half repeats or mirrors its first, as the two steps of a walk do. */
  TWO_STEPS,
  /** Another piece is its mirror image, frame for frame, and no further. */
  MIRRORED,
  /** It is one of equal parts of the line, with a jump at each join. */
  EQUAL_PART,
  /** It has as many frames as the piece before, and more than two. */
  AS_LONG_AS_LAST;

  static final int COUNT = values().length;

  /** Its place in an array of values or weights. */
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }
}
