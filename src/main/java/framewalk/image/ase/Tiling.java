package framewalk.image.ase;

/** How the numbers in a tilemap cel pick and flip tiles. Each mask selects bits of a number. */
record Tiling(Tileset tileset, int idMask, int flipX, int flipY, int flipDiagonal) {
  static final int NOTHING = -1;

  /** Which of the tileset's pixels shows at this place in a tile, or {@link #NOTHING}. */
  int pixel(int number, int x, int y) {
    int id = (number & idMask) >>> Integer.numberOfTrailingZeros(idMask);
    if (number == (tileset.zeroIsEmpty() ? 0 : -1) || id < 0 || id >= tileset.count()) {
      return NOTHING;
    }
    int width = tileset.tile().width();
    int height = tileset.tile().height();
    int across = (number & flipX) == 0 ? x : width - 1 - x;
    int down = (number & flipY) == 0 ? y : height - 1 - y;
    boolean diagonal = (number & flipDiagonal) != 0;
    int column = diagonal ? down : across;
    int row = diagonal ? across : down;
    // Only a tile that is not square can be turned out of its own bounds.
    return column < width && row < height ? (id * height + row) * width + column : NOTHING;
  }

  /** One number of a row, whose numbers are each {@code depth} bytes long. */
  static int number(byte[] row, int column, int depth) {
    int number = 0;
    for (int i = 0; i < depth; i++) {
      number |= (row[column * depth + i] & 0xff) << (8 * i);
    }
    return number;
  }
}
