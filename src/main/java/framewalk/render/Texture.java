package framewalk.render;

import framewalk.model.Rect;

/** Reads one area of a sheet. Its edge pixels go on for ever; off the sheet it is transparent. */
final class Texture {
  private final Pixels sheet;
  private final Rect area;

  Texture(Pixels sheet, Rect area) {
    this.sheet = sheet;
    this.area = area;
  }

  /** The sheet's column at this position, or −1 if it is off the sheet. */
  int column(double u) {
    int x = Math.max(area.x(), Math.min(area.right() - 1, (int) Math.floor(u)));
    return x >= 0 && x < sheet.width() ? x : -1;
  }

  /** The sheet's row at this position, or −1 if it is off the sheet. */
  int row(double v) {
    int y = Math.max(area.y(), Math.min(area.bottom() - 1, (int) Math.floor(v)));
    return y >= 0 && y < sheet.height() ? y : -1;
  }

  int texel(int column, int row) {
    return (column | row) < 0 ? 0 : sheet.get(column, row);
  }

  /** The texels of one row at these columns. */
  void readRow(int row, int[] columns, int[] into) {
    int[] argb = sheet.argb();
    int start = row * sheet.width();
    for (int i = 0; i < columns.length; i++) {
      into[i] = (columns[i] | row) < 0 ? 0 : argb[start + columns[i]];
    }
  }

  int sample(double u, double v, Sampling sampling) {
    return sampling == Sampling.NEAREST ? texel(column(u), row(v)) : smooth(u - 0.5, v - 0.5);
  }

  /** Weighs colours by their alpha, or the hidden colour of clear pixels would darken edges. */
  private int smooth(double u, double v) {
    double right = u - Math.floor(u);
    double below = v - Math.floor(v);
    double alpha = 0;
    double red = 0;
    double green = 0;
    double blue = 0;
    for (int i = 0; i < 4; i++) {
      int dx = i & 1;
      int dy = i >> 1;
      int texel = texel(column(u + dx), row(v + dy));
      double weight =
          (dx == 0 ? 1 - right : right) * (dy == 0 ? 1 - below : below) * (texel >>> 24);
      alpha += weight;
      red += weight * ((texel >> 16) & 0xff);
      green += weight * ((texel >> 8) & 0xff);
      blue += weight * (texel & 0xff);
    }
    if (alpha < 0.5) {
      return 0;
    }
    return round(alpha) << 24
        | round(red / alpha) << 16
        | round(green / alpha) << 8
        | round(blue / alpha);
  }

  private static int round(double channel) {
    return (int) (channel + 0.5);
  }
}
