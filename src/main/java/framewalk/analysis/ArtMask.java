package framewalk.analysis;

import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Which pixels of a sheet are visible, one bit each. It is made once, off the window's thread, and
 * then answers questions about whole sheets fast enough to ask during an edit.
 */
public final class ArtMask {
  private static final int LARGE = 1 << 21;

  private final Size size;
  private final int wordsPerRow;
  private final long[] bits;

  public ArtMask(Pixels pixels) {
    size = pixels.size();
    wordsPerRow = (pixels.width() + Long.SIZE - 1) / Long.SIZE;
    bits = new long[wordsPerRow * pixels.height()];
    IntStream rows = IntStream.range(0, pixels.height());
    (pixels.argb().length > LARGE ? rows.parallel() : rows).forEach(y -> markRow(pixels.argb(), y));
  }

  private void markRow(int[] argb, int y) {
    int width = size.width();
    int words = y * wordsPerRow;
    for (int x = 0, at = y * width; x < width; x++, at++) {
      if (argb[at] >>> 24 != 0) {
        bits[words + (x >> 6)] |= 1L << x;
      }
    }
  }

  public Size size() {
    return size;
  }

  /** How many pixels of the whole sheet are visible. */
  public long artPixels() {
    return Arrays.stream(bits).map(Long::bitCount).sum();
  }

  public boolean hasArt(Rect area) {
    return artBottom(area).isPresent();
  }

  /** The y of the edge under the area's lowest visible pixel. */
  public OptionalInt artBottom(Rect area) {
    Rect inside = area.intersection(Rect.of(size));
    for (int y = inside.bottom() - 1; y >= inside.y(); y--) {
      if (firstArt(y, inside.x(), inside.right()) < inside.right()) {
        return OptionalInt.of(y + 1);
      }
    }
    return OptionalInt.empty();
  }

  /** The smallest rectangle round the area's visible pixels; empty if there are none. */
  public Rect artBounds(Rect area) {
    Rect inside = area.intersection(Rect.of(size));
    Rect bounds = Rect.EMPTY;
    for (int y = inside.y(); y < inside.bottom(); y++) {
      int left = firstArt(y, inside.x(), inside.right());
      if (left < inside.right()) {
        bounds = bounds.union(new Rect(left, y, lastArt(y, inside.right()) + 1 - left, 1));
      }
    }
    return bounds;
  }

  /** The first visible x of the row from {@code from} on, or {@code to} if there is none before. */
  public int firstArt(int y, int from, int to) {
    return firstBit(y, from, to, 0);
  }

  /** The first clear x of the row from {@code from} on, or {@code to} if there is none before. */
  public int firstGap(int y, int from, int to) {
    return firstBit(y, from, to, -1);
  }

  private int firstBit(int y, int from, int to, long inversion) {
    for (int x = from; x < to; x = (x / Long.SIZE + 1) * Long.SIZE) {
      long word = (bits[y * wordsPerRow + x / Long.SIZE] ^ inversion) >>> (x % Long.SIZE);
      if (word != 0) {
        return Math.min(to, x + Long.numberOfTrailingZeros(word));
      }
    }
    return to;
  }

  /** The last visible x before {@code to}, in a row that is known to have one. */
  private int lastArt(int y, int to) {
    for (int x = to - 1; ; x = x / Long.SIZE * Long.SIZE - 1) {
      long word = bits[y * wordsPerRow + x / Long.SIZE] << (Long.SIZE - 1 - x % Long.SIZE);
      if (word != 0) {
        return x - Long.numberOfLeadingZeros(word);
      }
    }
  }
}
