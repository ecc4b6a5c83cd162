package framewalk.render;

import java.util.Arrays;

/** A row of colours that is to be drawn several times, as a row of enlarged art is. */
final class Scanline {
  final int[] colors;

  /** Where each stretch of pixels of one opacity ends. */
  private final int[] ends;

  private int stretches;

  Scanline(int length) {
    colors = new int[length];
    ends = new int[length];
  }

  /** To be called when the colours have changed. */
  void findStretches() {
    stretches = 0;
    for (int i = 1; i <= colors.length; i++) {
      if (i == colors.length || (colors[i] >>> 24 != colors[i - 1] >>> 24)) {
        ends[stretches++] = i;
      }
    }
  }

  /** Blends it over these pixels, from this index on. */
  void drawOver(int[] argb, int first) {
    int start = 0;
    for (int stretch = 0; stretch < stretches; stretch++) {
      int end = ends[stretch];
      if (colors[start] >>> 24 == 0xff) {
        System.arraycopy(colors, start, argb, first + start, end - start);
      } else if (colors[start] != 0 || !isZero(start, end)) {
        for (int i = start; i < end; i++) {
          argb[first + i] = Argb.over(colors[i], argb[first + i]);
        }
      }
      start = end;
    }
  }

  /** A clear pixel may hide a colour, which exports keep. */
  private boolean isZero(int start, int end) {
    return Arrays.equals(colors, start, end - 1, colors, start + 1, end);
  }
}
