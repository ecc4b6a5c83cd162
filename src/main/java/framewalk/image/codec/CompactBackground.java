package framewalk.image.codec;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * The background round a picture's art, in no memory if it is one colour. Clear pixels may hide
 * several, such as a renderer's dithering, and exports keep them: those take a few bits a pixel.
 */
final class CompactBackground {
  static final CompactBackground NONE = new CompactBackground(0);

  private static final int MOST_BITS = 5;

  private final int[] palette = new int[1 << MOST_BITS];
  private int colors = 1;

  /** One for each bit of a pixel's place in the palette. */
  private BitSet[] planes = {};

  private CompactBackground(int first) {
    palette[0] = first;
  }

  /** The pixels outside the core; empty if they have too many colours. */
  static Optional<CompactBackground> of(Pixels pixels, Rect core) {
    int[] argb = pixels.argb();
    CompactBackground background = new CompactBackground(argb[0]);
    int from = 0;
    for (int y = core.y(); y < core.bottom(); y++) {
      if (!background.add(argb, from, y * pixels.width() + core.x())) {
        return Optional.empty();
      }
      from = y * pixels.width() + core.right();
    }
    return background.add(argb, from, argb.length) ? Optional.of(background) : Optional.empty();
  }

  /** Returns false if the palette is full. */
  private boolean add(int[] argb, int from, int to) {
    int first = palette[0];
    for (int at = from; at < to; at++) {
      if (argb[at] != first && !add(at, argb[at])) {
        return false;
      }
    }
    return true;
  }

  private boolean add(int at, int color) {
    int index = 1;
    while (index < colors && palette[index] != color) {
      index++;
    }
    if (index == palette.length) {
      return false;
    }
    palette[index] = color;
    colors = Math.max(colors, index + 1);
    if (index >> planes.length != 0) {
      planes = Arrays.copyOf(planes, planes.length + 1);
      planes[planes.length - 1] = new BitSet();
    }
    for (int bit = 0; bit < planes.length; bit++) {
      if ((index >> bit & 1) != 0) {
        planes[bit].set(at);
      }
    }
    return true;
  }

  boolean isClear() {
    return palette[0] >>> 24 == 0;
  }

  boolean isZero() {
    return colors == 1 && palette[0] == 0;
  }

  /** {@code at} is the pixel's index in the whole picture. */
  int colorAt(int at) {
    int index = 0;
    for (int bit = 0; bit < planes.length; bit++) {
      index |= planes[bit].get(at) ? 1 << bit : 0;
    }
    return palette[index];
  }

  void copy(int from, int[] target, int to, int length) {
    for (int i = 0; i < length; i++) {
      target[to + i] = colorAt(from + i);
    }
  }
}
