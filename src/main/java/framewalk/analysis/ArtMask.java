package framewalk.analysis;

import framewalk.image.codec.CompactPixels;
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

  /** The part of the sheet that has bits. The rest is clear. */
  private final Rect core;

  private final int wordsPerRow;
  private final long[] bits;

  public ArtMask(Pixels pixels) {
    this(CompactPixels.uncompacted(pixels));
  }

  /** For an image that shows only its core. */
  ArtMask(CompactPixels image) {
    size = image.size();
    core = image.core();
    Pixels pixels = image.corePixels();
    wordsPerRow = (pixels.width() + Long.SIZE - 1) / Long.SIZE;
    bits = new long[wordsPerRow * pixels.height()];
    IntStream rows = IntStream.range(0, pixels.height());
    (pixels.argb().length > LARGE ? rows.parallel() : rows).forEach(y -> markRow(pixels.argb(), y));
  }

  private void markRow(int[] argb, int y) {
    int width = core.width();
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
    Rect inside = area.intersection(core);
    for (int y = inside.bottom() - 1; y >= inside.y(); y--) {
      if (firstArt(y, inside.x(), inside.right()) < inside.right()) {
        return OptionalInt.of(y + 1);
      }
    }
    return OptionalInt.empty();
  }

  /** The smallest rectangle round the area's visible pixels; empty if there are none. */
  public Rect artBounds(Rect area) {
    Rect inside = area.intersection(core);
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
    int end = Math.min(to, core.right());
    int first = hasRow(y) ? firstBit(y, Math.max(from, core.x()), end, 0) : end;
    return first < end ? first : to;
  }

  /** The first clear x of the row from {@code from} on, or {@code to} if there is none before. */
  public int firstGap(int y, int from, int to) {
    boolean inCore = hasRow(y) && from >= core.x() && from < core.right();
    return inCore ? firstBit(y, from, Math.min(to, core.right()), -1) : Math.min(from, to);
  }

  private boolean hasRow(int y) {
    return y >= core.y() && y < core.bottom();
  }

  private int firstBit(int y, int from, int to, long inversion) {
    int row = (y - core.y()) * wordsPerRow;
    for (int x = from - core.x(); x < to - core.x(); x = (x / Long.SIZE + 1) * Long.SIZE) {
      long word = (bits[row + x / Long.SIZE] ^ inversion) >>> (x % Long.SIZE);
      if (word != 0) {
        return Math.min(to, core.x() + x + Long.numberOfTrailingZeros(word));
      }
    }
    return to;
  }

  /** The last visible x before {@code to}, in a row that is known to have one. */
  private int lastArt(int y, int to) {
    int row = (y - core.y()) * wordsPerRow;
    for (int x = to - 1 - core.x(); ; x = x / Long.SIZE * Long.SIZE - 1) {
      long word = bits[row + x / Long.SIZE] << (Long.SIZE - 1 - x % Long.SIZE);
      if (word != 0) {
        return core.x() + x - Long.numberOfLeadingZeros(word);
      }
    }
  }
}
