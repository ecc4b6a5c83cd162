package framewalk.analysis;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.Arrays;

/**
 * Tells which pixels of a picture are like a colour, as a bit for each, with no need to compare
 * them one by one.
 *
 * <p>Two colours are alike if their channels differ by less than {@link #UNLIKE} in all. That is so
 * exactly when the sums of their channels are that close, whichever channels are inverted first. So
 * the pixels are indexed by each such sum, and the answer is what those indexes agree on.
 */
final class LikePixels {
  private static final int UNLIKE = 48;

  /** The channels to invert. Opaque art needs only the first four. */
  private static final int[] INVERSIONS = {
    0, 0xff, 0xff00, 0xffff, 0xff000000, 0xff0000ff, 0xff00ff00, 0xff00ffff
  };

  /** Five counters of 12 bits share a {@code long}, so that five bits are counted in one step. */
  private static final int COUNTERS = 5;

  private static final int COUNTER_BITS = 12;
  private static final int FULL = (1 << COUNTER_BITS) - 1;

  private final int width;
  private final int height;

  /** The length of a set. Pixel 0 is in its second word, so that a row can be read from before. */
  private final int words;

  /** By inversion: sets one after another, each of the visible pixels up to a greater sum. */
  private final long[][] sets;

  /** By inversion, and by a sum plus {@link #UNLIKE}: where the set up to that sum starts. */
  private final int[][] starts;

  private LikePixels(Pixels picture, int inversions) {
    width = picture.width();
    height = picture.height();
    words = width * height / Long.SIZE + 3;
    starts = new int[inversions][4 * 255 + 2 * UNLIKE];
    sets = new long[inversions][];
    Arrays.setAll(sets, i -> index(picture.argb(), INVERSIONS[i], starts[i]));
  }

  private long[] index(int[] colors, int inversion, int[] startOfSum) {
    int[] sums = new int[colors.length];
    for (int i = 0; i < colors.length; i++) {
      sums[i] = sumOf(colors[i] ^ inversion) + UNLIKE;
      startOfSum[sums[i]] = words;
    }
    int last = 0;
    for (int sum = 0; sum < startOfSum.length; sum++) {
      last += startOfSum[sum];
      startOfSum[sum] = last;
    }
    long[] bits = new long[last + words];
    for (int i = 0; i < colors.length; i++) {
      bits[startOfSum[sums[i]] + 1 + (i >> 6)] |= colors[i] >>> 24 == 0 ? 0 : 1L << i;
    }
    for (int to = words, from = 0; to < bits.length; to++, from++) {
      bits[to] |= bits[from];
    }
    return bits;
  }

  /**
   * How many visible pixels of one picture fall on their like in another, for each place {@code
   * [y][x]} in an area, up to 63 wide, that its top left corner can have there.
   */
  static int[][] counts(Pixels moving, Pixels fixed, Rect places) {
    LikePixels index = new LikePixels(fixed, isOpaque(moving) && isOpaque(fixed) ? 4 : 8);
    int[][] counts = new int[places.height()][places.width()];
    int[] colors = moving.argb();
    for (int start = 0; start < colors.length; start += FULL) {
      long[][] counters = new long[places.height()][places.width() / COUNTERS + 1];
      long[] like = {};
      for (int i = start, last = 0; i < Math.min(colors.length, start + FULL); i++) {
        if (colors[i] >>> 24 != 0) {
          like = colors[i] == last ? like : index.like(colors[i]);
          last = colors[i];
          index.count(like, places.moved(i % moving.width(), i / moving.width()), counters);
        }
      }
      for (int y = 0; y < places.height(); y++) {
        for (int x = 0; x < places.width(); x++) {
          counts[y][x] +=
              (int) (counters[y][x / COUNTERS] >>> (x % COUNTERS * COUNTER_BITS)) & FULL;
        }
      }
    }
    return counts;
  }

  private static boolean isOpaque(Pixels picture) {
    for (int color : picture.argb()) {
      if (color >> 24 != 0 && color >> 24 != -1) {
        return false;
      }
    }
    return true;
  }

  private long[] like(int color) {
    long[] like = new long[words];
    Arrays.fill(like, -1);
    for (int i = 0; i < sets.length; i++) {
      int sum = sumOf(color ^ INVERSIONS[i]);
      long[] bits = sets[i];
      int tooLow = starts[i][sum];
      int notTooHigh = starts[i][sum + 2 * UNLIKE - 1];
      for (int word = 1; word < like.length - 1; word++) {
        like[word] &= bits[notTooHigh + word] ^ bits[tooLow + word];
      }
    }
    return like;
  }

  /** Adds 1 to the counter of each place in the area whose pixel is in the set. */
  private void count(long[] set, Rect area, long[][] counters) {
    int left = area.x();
    int top = area.y();
    if (left >= width || area.right() <= 0) {
      return;
    }
    long columns = (1L << Math.min(area.width(), width - left)) - (1L << Math.max(0, -left));
    for (int y = Math.max(0, top), end = Math.min(height, area.bottom()); y < end; y++) {
      int at = Long.SIZE + y * width + left;
      long bits = (set[at >> 6] >>> at | set[(at >> 6) + 1] << 1 << ~at) & columns;
      long[] row = counters[y - top];
      for (int i = 0; bits != 0; i++, bits >>>= COUNTERS) {
        // Five copies, 11 bits apart, put each bit at the foot of its own counter.
        row[i] += ((bits & 0x1f) * 0x1002_0040_0801L) & 0x1_0010_0100_1001L;
      }
    }
  }

  /** 1 if the second colour is visible and like the first, and otherwise 0. */
  static int likeness(int color, int other) {
    int sum = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int difference = (color >> shift & 0xff) - (other >> shift & 0xff);
      sum += (difference ^ difference >> 31) - (difference >> 31);
    }
    return other >>> 24 == 0 ? 0 : (sum - UNLIKE) >>> 31;
  }

  private static int sumOf(int color) {
    return (((color & 0xff00ff) + (color >> 8 & 0xff00ff)) * 0x10001) >>> 16;
  }
}
