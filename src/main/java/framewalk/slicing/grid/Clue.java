package framewalk.slicing.grid;

/**
 * The evidence for and against a grid. A grid's score is the sum of each clue's value, mostly
 * between 0 and 1, times its weight in {@code weights.properties}.
 */
enum Clue {

  // The cuts between cells

  /** Art of like colour runs across the cuts, compared with an average line. */
  JOINED_AT_CUTS(Sense.AGAINST),
  /** Art of any colour meets across the cuts. */
  TOUCHING_AT_CUTS(Sense.AGAINST),
  /** The cuts go through the thick of the art. */
  THROUGH_THE_THICK(Sense.AGAINST),
  /** So many cuts are clear that chance is unlikely to have made them so. */
  LUCKY_CUTS(Sense.FOR),
  /** The picture changes more at the cuts than just beside them. */
  SEAMS(Sense.FOR),

  // The fit to the image

  /** The cells fill the image exactly, with no gutters. */
  EVEN_SPLIT(Sense.FOR),
  /** The cells, margins and spacing fill the image exactly. */
  FITS_WITH_GUTTERS(Sense.FOR),
  /** Space is left over, but the image's side is a power of two. */
  PADDED(Sense.FOR),
  /** The frames end above a caption, so they need not fill the image. */
  ABOVE_CAPTION(Sense.FOR),
  /** The last frames take in the caption. */
  CAPTION_IN_FRAME(Sense.AGAINST),
  /** Some art lies past the last whole cell. */
  ART_LEFT_OVER(Sense.AGAINST),
  /** How much of the art lies there. */
  SHARE_LEFT_OVER(Sense.AGAINST),
  /** How wide the gutters are, for the size of the cell. */
  WIDE_GUTTERS(Sense.AGAINST),
  /** The margin is not nothing, the spacing or half the spacing. */
  ODD_GUTTERS(Sense.AGAINST),
  /** The gutters hold copies of the frames' edges. */
  COPIED_EDGES(Sense.FOR),
  /** The frames' edges are doubled, as if the frames took in such copies. */
  DOUBLED_EDGES(Sense.AGAINST),
  /** Drawn lines fill every gutter. */
  BETWEEN_DRAWN_LINES(Sense.FOR),
  /** A drawn line runs through the frames. */
  DRAWN_LINE_IN_FRAME(Sense.AGAINST),
  /** The cuts go through the blocks of enlarged pixel art. */
  SPLITS_PIXELS(Sense.AGAINST),
  /** The size is a multiple of 8. */
  ROUND_SIZE(Sense.FOR),
  /** The size is a power of two. */
  POWER_OF_TWO(Sense.FOR),
  /** The size is under 12 pixels. */
  TINY(Sense.AGAINST),
  /** The logarithm of the number of cells that the art reaches. */
  CELL_COUNT(Sense.EITHER),
  /** All the art is in one cell. */
  UNDIVIDED(Sense.EITHER),
  /** The art is in two cells, which says little about their size. */
  TWO_CELLS(Sense.EITHER),
  /** The first cells are empty. */
  EMPTY_FIRST(Sense.AGAINST),
  /** Cells amid the art are empty. */
  EMPTY_BETWEEN(Sense.AGAINST),
  /** The last cells are empty, and not as padding. */
  EMPTY_LAST(Sense.AGAINST),

  // Repetition

  /** The silhouette matches itself better one cell along than at any shift nearby. */
  SHAPE_PEAKS(Sense.FOR),
  /** So do the light and dark edges. */
  EDGES_PEAK(Sense.FOR),
  /** The edges match about as well one cell along as at any shift at all. */
  EDGES_BEST(Sense.FOR),
  /** The edges repeat within a cell. */
  EDGES_REPEAT_INSIDE(Sense.AGAINST),
  /** Neither the silhouette nor the edges recur one cell along. */
  NO_REPEAT(Sense.AGAINST),

  // What the cells hold

  /** A cell holds almost nothing. */
  SLIVERS(Sense.AGAINST),
  /** The art's centre jumps about from cell to cell. */
  WANDERING(Sense.AGAINST),
  /** The art slides steadily through the cells, as it does when the size is slightly off. */
  DRIFT(Sense.AGAINST),
  /** The art starts, ends or is centred at the same place in cell after cell. */
  ALIGNED(Sense.FOR),
  /** The art sits to one side of the cells. */
  OFF_CENTER(Sense.AGAINST),
  /** The art reaches both sides of the cells. */
  TIGHT(Sense.FOR),
  /** The art leaves the same room on both sides of the cells. */
  CENTERED_BOUNDS(Sense.FOR),
  /** Each cell has a thin place with art on both sides. */
  GAP(Sense.AGAINST),
  /** Each cell holds several lumps of art, side by side. */
  LUMPS(Sense.AGAINST),
  /** The cells divide again, into like parts, without cutting any art. */
  TWINS(Sense.AGAINST),

  // The two axes together

  /** The cells are square. */
  SQUARE(Sense.FOR),
  /** The cells are 1:2, 2:3 or 3:4, as standing figures often are. */
  UPRIGHT(Sense.FOR),
  /** How much wider than tall the cells are. */
  WIDE(Sense.AGAINST),
  /** How much taller than wide the cells are. */
  TALL(Sense.AGAINST),
  /** One side of the cells is over twice the other. */
  SLENDER(Sense.AGAINST),
  /** The two axes have different margins or spacing. */
  UNLIKE_GUTTERS(Sense.AGAINST),
  /** Both axes fit the image with the same gutters. */
  LIKE_GUTTERS(Sense.FOR),
  /** Space is left over, and both of the image's sides are powers of two. */
  PADDED_BOTH_WAYS(Sense.FOR),
  /** The sheet is a single sprite. */
  ONE_CELL(Sense.EITHER),
  /** There are four or eight rows, and three columns or more. */
  FOUR_DIRECTIONS(Sense.FOR),
  /** Empty cells come before full ones in a row. */
  HOLES(Sense.AGAINST),
  /** The share of the full cells that hold exactly one large island of art. */
  ONE_SPRITE_EACH(Sense.FOR),
  /** The score that a grid must beat; below it, the sprites are probably loose. */
  NO_GRID(Sense.EITHER),
  /** Added to that score when the image's sides are powers of two, as a packer leaves them. */
  ATLAS(Sense.FOR),

  // Hints, whose weights are set and not fitted

  /** The file's name gives this size or count. */
  NAMED_SIZE(Sense.HINT),
  /** The other strips of the character have this size. */
  SIBLING_SIZE(Sense.HINT);

  /** Which way a clue points. Fitting may find that it does not matter, but may not reverse it. */
  enum Sense {
    FOR,
    AGAINST,
    EITHER,
    HINT
  }

  static final int COUNT = values().length;

  final Sense sense;

  Clue(Sense sense) {
    this.sense = sense;
  }

  /** The clue's place in an array of values or weights. Files use its name. */
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }
}
