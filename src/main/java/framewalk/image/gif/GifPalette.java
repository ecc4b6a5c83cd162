package framewalk.image.gif;

import framewalk.render.Pixels;
import java.util.List;

/**
 * The colours of a whole animation. A colour has the same index in every frame and nothing is
 * dithered, so what stands still does not shimmer.
 */
final class GifPalette {
  /** The index that draws nothing. */
  static final byte CLEAR = 0;

  private static final int MOST_COLORS = 255;

  private final ColorCounts counts;
  private final byte[] indexOfSlot = new byte[ColorCounts.SLOTS];
  private final HardColors hard;
  private final int[] colors;

  GifPalette(ColorCounts counts, HardColors hard) {
    this.hard = hard;
    this.counts = counts;
    List<Cluster> clusters = Quantiser.group(counts, MOST_COLORS);
    colors = new int[clusters.size() + 1];
    for (int index = 1; index < colors.length; index++) {
      colors[index] = clusters.get(index - 1).mean();
      for (int slot : clusters.get(index - 1).slots()) {
        indexOfSlot[slot] = (byte) index;
      }
    }
  }

  int color(int index) {
    return colors[index];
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
        int shown = hard.of(color);
        index = shown == 0 ? CLEAR : indexOfSlot[counts.slotOf(shown)];
      }
      indexes[at] = index;
    }
  }
}
