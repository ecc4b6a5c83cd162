package framewalk.image.gif;

import framewalk.task.Cancellation;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Where in the file's one table each colour of the palette goes. A patch that uses only early
 * places gets shorter codes, which is felt in small ones, so their colours come first.
 */
final class ColorTable {
  private final GifPalette palette;
  private final int[] places = new int[256];
  private final BitSet placed = new BitSet();
  private final int bits;

  ColorTable(GifPalette palette, List<Patch> patches) {
    this.palette = palette;
    List<BitSet> waiting = new ArrayList<>();
    for (Patch patch : patches) {
      waiting.add(patch.codes().colors());
    }
    placed.set(GifPalette.CLEAR);
    while (placeFewest(waiting)) {
      Cancellation.stopIfInterrupted();
    }
    int highest = Math.max(1, placed.cardinality() - 2);
    for (Patch patch : patches) {
      highest = patch.needsClear() ? Math.max(highest, clearPlace(patch)) : highest;
    }
    bits = Integer.SIZE - Integer.numberOfLeadingZeros(highest);
  }

  /** Places the colours of the patch that lacks the fewest. False if none lacks any. */
  private boolean placeFewest(List<BitSet> waiting) {
    BitSet fewest = new BitSet();
    for (BitSet colors : waiting) {
      colors.andNot(placed);
      if (!colors.isEmpty() && (fewest.isEmpty() || colors.cardinality() < fewest.cardinality())) {
        fewest = colors;
      }
    }
    for (int index = fewest.nextSetBit(0); index >= 0; index = fewest.nextSetBit(index + 1)) {
      places[index] = placed.cardinality() - 1;
      placed.set(index);
    }
    return !fewest.isEmpty();
  }

  /** The table has 2 to this power places. */
  int bits() {
    return bits;
  }

  byte[] bytes() {
    ByteBuffer table = ByteBuffer.allocate(3 << bits);
    for (int index = placed.nextSetBit(1); index >= 0; index = placed.nextSetBit(index + 1)) {
      int color = palette.color(index);
      table.put(3 * places[index], (byte) (color >> 16));
      table.putShort(3 * places[index] + 1, (short) color);
    }
    return table.array();
  }

  /** The place of each palette index, for this patch. */
  int[] placesFor(Patch patch) {
    int[] own = places.clone();
    own[GifPalette.CLEAR] = clearPlace(patch);
    return own;
  }

  /** Clear has no place of its own: each patch borrows the first that it has no use for. */
  private int clearPlace(Patch patch) {
    BitSet colors = patch.codes().colors();
    BitSet taken = new BitSet();
    for (int index = colors.nextSetBit(1); index >= 0; index = colors.nextSetBit(index + 1)) {
      taken.set(places[index]);
    }
    return taken.nextClearBit(0);
  }
}
