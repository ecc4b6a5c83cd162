package framewalk.image.gif;

import framewalk.render.Pixels;
import java.util.Arrays;

/**
 * How often each opaque colour occurs, in a hash table of fixed size. When there are too many, near
 * colours come to share an entry.
 */
final class ColorCounts {
  private static final int SLOT_BITS = 15;
  static final int SLOTS = 1 << SLOT_BITS;

  /** A colour for each entry; 0, which is not opaque, marks a free slot. */
  private int[] colors = new int[SLOTS];

  private long[] counts = new long[SLOTS];
  private final int[] used = new int[SLOTS / 2 + 1];
  private int size;

  /** The bits that tell entries apart. */
  private int mask = -1;

  private final HardColors hard;

  ColorCounts(HardColors hard) {
    this.hard = hard;
  }

  void add(Pixels picture) {
    for (int y = 0; y < picture.height(); y++) {
      addRow(picture.argb(), y * picture.width(), (y + 1) * picture.width());
    }
  }

  private void addRow(int[] argb, int from, int to) {
    int at = from;
    while (at < to) {
      int start = at;
      int color = argb[at++];
      while (at < to && argb[at] == color) {
        at++;
      }
      int shown = hard.of(color);
      if (shown != 0) {
        count(shown, at - start);
        while (size == used.length) {
          coarsen();
        }
      }
    }
  }

  private void count(int color, long count) {
    int slot = slotOf(color);
    if (counts[slot] == 0) {
      used[size++] = slot;
    }
    // A colour that outweighs the rest of its entry stands for it, so flat areas stay exact.
    if (count > counts[slot]) {
      colors[slot] = color;
    }
    counts[slot] += count;
  }

  private void coarsen() {
    int[] slots = slots();
    int[] fineColors = colors;
    long[] fineCounts = counts;
    colors = new int[SLOTS];
    counts = new long[SLOTS];
    size = 0;
    mask = 0xFF000000 | ((mask << 1) & 0xFEFEFE);
    for (int slot : slots) {
      count(fineColors[slot], fineCounts[slot]);
    }
  }

  int slotOf(int color) {
    int slot = ((color & mask) * 0x9E3779B1) >>> (32 - SLOT_BITS);
    while (colors[slot] != 0 && ((colors[slot] ^ color) & mask) != 0) {
      slot = (slot + 1) & (SLOTS - 1);
    }
    return slot;
  }

  /** The slots in use, in the order that their colours were first met. */
  int[] slots() {
    return Arrays.copyOf(used, size);
  }

  int colorAt(int slot) {
    return colors[slot];
  }

  long countAt(int slot) {
    return counts[slot];
  }
}
