package framewalk.image.gif;

import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.Arrays;

/** A picture as indexes into a {@link GifPalette}. Immutable. */
final class Indexed {
  private final Size size;
  private final byte[] indexes;

  Indexed(Size size, byte[] indexes) {
    this.size = size;
    this.indexes = indexes;
  }

  static Indexed blank(Size size) {
    return new Indexed(size, new byte[size.width() * size.height()]);
  }

  Size size() {
    return size;
  }

  /** The backing array, row after row. */
  byte[] indexes() {
    return indexes;
  }

  boolean isBlank() {
    return indexes[0] == GifPalette.CLEAR
        && Arrays.equals(indexes, 1, indexes.length, indexes, 0, indexes.length - 1);
  }

  boolean looksLike(Indexed other) {
    return Arrays.equals(indexes, other.indexes);
  }

  /** The smallest rectangle round the pixels that differ. */
  Rect changesFrom(Indexed before) {
    Rect area = Rect.EMPTY;
    for (int y = 0; y < size.height(); y++) {
      area = area.union(changesInRow(before.indexes, y));
    }
    return area;
  }

  private Rect changesInRow(byte[] before, int y) {
    int start = y * size.width();
    int end = start + size.width();
    int left = Arrays.mismatch(indexes, start, end, before, start, end);
    if (left < 0) {
      return Rect.EMPTY;
    }
    while (indexes[end - 1] == before[end - 1]) {
      end--;
    }
    return new Rect(left, y, end - start - left, 1);
  }

  /** The smallest rectangle round the pixels that show here and are clear in the next picture. */
  Rect vanishingIn(Indexed next) {
    Rect area = Rect.EMPTY;
    for (int y = 0; y < size.height(); y++) {
      area = area.union(vanishingInRow(next.indexes, y));
    }
    return area;
  }

  private Rect vanishingInRow(byte[] next, int y) {
    int start = y * size.width();
    int right = start + size.width();
    int unchanged = Arrays.mismatch(indexes, start, right, next, start, right);
    if (unchanged < 0) {
      return Rect.EMPTY;
    }
    int left = start + unchanged;
    while (left < right && (indexes[left] == GifPalette.CLEAR || next[left] != GifPalette.CLEAR)) {
      left++;
    }
    while (left < right
        && (indexes[right - 1] == GifPalette.CLEAR || next[right - 1] != GifPalette.CLEAR)) {
      right--;
    }
    return new Rect(left - start, y, right - left, 1);
  }

  Indexed cleared(Rect area) {
    byte[] cleared = indexes.clone();
    for (int y = area.y(); y < area.bottom(); y++) {
      int row = y * size.width();
      Arrays.fill(cleared, row + area.x(), row + area.right(), GifPalette.CLEAR);
    }
    return new Indexed(size, cleared);
  }

  Indexed crop(Rect area) {
    byte[] part = new byte[area.width() * area.height()];
    for (int y = 0; y < area.height(); y++) {
      int from = (area.y() + y) * size.width() + area.x();
      System.arraycopy(indexes, from, part, y * area.width(), area.width());
    }
    return new Indexed(area.size(), part);
  }

  void enlargeRow(int y, int scale, byte[] row) {
    if (scale == 1) {
      System.arraycopy(indexes, y * size.width(), row, 0, row.length);
      return;
    }
    for (int x = 0, at = y * size.width(); x < row.length; at++) {
      for (int end = x + scale; x < end; x++) {
        row[x] = indexes[at];
      }
    }
  }

  /** The same picture when drawn over the one before, with all that has not changed left clear. */
  Indexed withoutRepeatsOf(Indexed before) {
    byte[] bare = new byte[indexes.length];
    for (int at = 0; at < bare.length; at++) {
      bare[at] = indexes[at] == before.indexes[at] ? GifPalette.CLEAR : indexes[at];
    }
    return new Indexed(size, bare);
  }

  /**
   * As {@link #withoutRepeatsOf}, but an unchanged stretch of one colour stays: it is a run
   * already, and may continue its neighbour's.
   */
  Indexed withRunsOnlyOf(Indexed before) {
    byte[] sparse = indexes.clone();
    for (int at = 0; at < sparse.length; ) {
      at = clearStretch(sparse, before.indexes, at) + 1;
    }
    return new Indexed(size, sparse);
  }

  private static int clearStretch(byte[] sparse, byte[] before, int start) {
    int end = start;
    boolean varied = false;
    while (end < sparse.length && sparse[end] == before[end]) {
      varied |= sparse[end] != sparse[start];
      end++;
    }
    if (varied) {
      Arrays.fill(sparse, start, end, GifPalette.CLEAR);
    }
    return end;
  }
}
