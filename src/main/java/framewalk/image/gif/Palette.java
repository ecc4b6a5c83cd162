package framewalk.image.gif;

import framewalk.render.Pixels;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The colours of a whole animation. A colour has the same index in every frame and nothing is
 * dithered, so what stands still does not shimmer.
 */
final class Palette {
  /** The index that draws nothing. */
  static final byte CLEAR = 0;

  private static final int MOST_COLORS = 255;

  private final ColorCounts counts;
  private final byte[] indexOfSlot = new byte[ColorCounts.SLOTS];
  private final int[] colors;

  Palette(ColorCounts counts) {
    this.counts = counts;
    List<Cluster> clusters = Quantiser.group(counts, MOST_COLORS);
    // Common colours come first, since a frame that uses only low indexes gets shorter codes.
    clusters.sort((a, b) -> Double.compare(b.weight(), a.weight()));
    colors = new int[clusters.size() + 1];
    for (int index = 1; index < colors.length; index++) {
      colors[index] = clusters.get(index - 1).mean();
      for (int slot : clusters.get(index - 1).slots()) {
        indexOfSlot[slot] = (byte) index;
      }
    }
  }

  /** The table has 2 to this power entries. */
  int bits() {
    return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(colors.length - 1));
  }

  byte[] table() {
    ByteBuffer table = ByteBuffer.allocate(3 << bits());
    for (int color : colors) {
      table.put((byte) (color >> 16)).put((byte) (color >> 8)).put((byte) color);
    }
    return table.array();
  }

  /** The picture must be one of those that were counted. */
  Indexed index(Pixels picture) {
    byte[] indexes = new byte[picture.argb().length];
    for (int y = 0; y < picture.height(); y++) {
      indexRow(picture.argb(), y * picture.width(), (y + 1) * picture.width(), indexes);
    }
    return new Indexed(picture.size(), indexes);
  }

  private void indexRow(int[] argb, int from, int to, byte[] indexes) {
    int color = 0;
    byte index = CLEAR;
    for (int at = from; at < to; at++) {
      if (argb[at] != color) {
        color = argb[at];
        index = color >>> 24 == 0 ? CLEAR : indexOfSlot[counts.slotOf(color)];
      }
      indexes[at] = index;
    }
  }
}
