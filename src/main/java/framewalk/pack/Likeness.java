package framewalk.pack;

import framewalk.analysis.Picture;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The colours and the outline of one frame's art, kept small for comparing. */
final class Likeness {
  private static final int SIDE = 32;

  /** The sampled colours at four bits a channel, in order. */
  private final int[] colors;

  private final BitSet outline = new BitSet(SIDE * SIDE);
  private final Size size;

  /** {@code art} is the bounds of what is visible. */
  Likeness(Picture picture, Rect art) {
    size = art.size();
    IntStream.Builder seen = IntStream.builder();
    for (int i = 0; i < SIDE * SIDE; i++) {
      int x = (int) (art.width() * (i % SIDE + 0.5) / SIDE);
      int row = i / SIDE;
      int y = (int) (art.height() * (row + 0.5) / SIDE);
      int color = picture.image().get(art.x() + x, art.y() + y);
      if (color >>> 24 != 0) {
        outline.set(i);
        seen.add((color >> 12 & 0xf00) | (color >> 8 & 0xf0) | (color >> 4 & 0xf));
      }
    }
    colors = seen.build().sorted().toArray();
  }

  /** How much of its bounds the art covers, from 0 to 1. */
  double cover() {
    return (double) outline.cardinality() / (SIDE * SIDE);
  }

  /** The share of pixels that have a partner of their colour in the other, from 0 to 1. */
  double colorsLike(Likeness other) {
    double shared = 0;
    for (int i = 0, j = 0; i < colors.length && j < other.colors.length; ) {
      int color = Math.min(colors[i], other.colors[j]);
      int mine = skip(colors, i, color);
      int theirs = skip(other.colors, j, color);
      shared +=
          Math.min(
              (double) (mine - i) / colors.length, (double) (theirs - j) / other.colors.length);
      i = mine;
      j = theirs;
    }
    return shared;
  }

  private static int skip(int[] sorted, int from, int color) {
    int end = from;
    while (end < sorted.length && sorted[end] == color) {
      end++;
    }
    return end;
  }

  /** How far the two outlines overlap, from 0 to 1. A difference in size counts against it. */
  double shapeLike(Likeness other) {
    BitSet both = (BitSet) outline.clone();
    both.and(other.outline);
    int either = outline.cardinality() + other.outline.cardinality() - both.cardinality();
    double sizes =
        ratio(size.width(), other.size.width()) * ratio(size.height(), other.size.height());
    return Math.sqrt(sizes) * both.cardinality() / Math.max(1, either);
  }

  private static double ratio(int one, int other) {
    return (double) Math.min(one, other) / Math.max(one, other);
  }
}
