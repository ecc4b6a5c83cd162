package framewalk.render;

import java.util.List;

/**
 * Draws sprites into {@link Pixels}. A pixel is drawn when its centre is inside the quad, and the
 * cost depends only on how many are: never on the size of the sheet.
 */
public final class Renderer {
  private final Surface surface;
  private final Sampling sampling;

  /** A renderer for pixel art. */
  public Renderer(Pixels target) {
    this(target, Sampling.NEAREST);
  }

  public Renderer(Pixels target, Sampling sampling) {
    this.surface = new Surface(target);
    this.sampling = sampling;
  }

  /** Forgets the depths that sprites have written. */
  public void clearDepth() {
    surface.clearDepth();
  }

  public void draw(Quad quad) {
    if (quad.area().isEmpty()) {
      return;
    }
    Texture texture = new Texture(quad.sheet(), quad.area());
    if (sampling == Sampling.NEAREST && isUprightAndEven(quad)) {
      drawUpright(quad, texture);
    } else {
      List<Vertex> corners = quad.vertices();
      new Triangle(corners.get(0), corners.get(1), corners.get(2))
          .draw(surface, texture, sampling, quad.material());
      new Triangle(corners.get(2), corners.get(3), corners.get(0))
          .draw(surface, texture, sampling, quad.material());
    }
  }

  /** Whether each column and row shows one of the sheet's, in one colour and at one depth. */
  private static boolean isUprightAndEven(Quad quad) {
    Vertex first = quad.vertex(Corner.TOP_LEFT);
    Vertex beside = quad.vertex(Corner.TOP_RIGHT);
    Vertex last = quad.vertex(Corner.BOTTOM_RIGHT);
    Vertex below = quad.vertex(Corner.BOTTOM_LEFT);
    return beside.y() == first.y()
        && beside.v() == first.v()
        && beside.x() == last.x()
        && beside.u() == last.u()
        && below.x() == first.x()
        && below.u() == first.u()
        && below.y() == last.y()
        && below.v() == last.v()
        && isEven(beside, first)
        && isEven(below, first)
        && isEven(last, first);
  }

  private static boolean isEven(Vertex one, Vertex other) {
    return one.z() == other.z() && one.color() == other.color();
  }

  /** The common case, with each column's source found once and not once a pixel. */
  private void drawUpright(Quad quad, Texture texture) {
    Vertex from = quad.vertex(Corner.TOP_LEFT);
    Vertex to = quad.vertex(Corner.BOTTOM_RIGHT);
    int left = Surface.firstPixel(Math.min(from.x(), to.x()), surface.width());
    int right = Surface.firstPixel(Math.max(from.x(), to.x()), surface.width());
    int top = Surface.firstPixel(Math.min(from.y(), to.y()), surface.height());
    int bottom = Surface.firstPixel(Math.max(from.y(), to.y()), surface.height());
    int[] columns = new int[right - left];
    for (int x = left; x < right; x++) {
      double u =
          from.u() + (x + Surface.CENTRE - from.x()) * (to.u() - from.u()) / (to.x() - from.x());
      columns[x - left] = texture.column(u);
    }
    Material material = quad.material();
    boolean tinted = from.color() != material.tintMode().neutral();
    Scanline line = new Scanline(columns.length);
    int[] colors = line.colors;
    int coloredRow = Integer.MIN_VALUE;
    for (int y = top; y < bottom; y++) {
      int row =
          texture.row(
              from.v()
                  + (y + Surface.CENTRE - from.y()) * (to.v() - from.v()) / (to.y() - from.y()));
      // Enlarged art repeats each row.
      if (row != coloredRow) {
        coloredRow = row;
        texture.readRow(row, columns, colors);
        for (int i = 0; tinted && i < colors.length; i++) {
          colors[i] = Argb.tint(colors[i], from.color(), material.tintMode());
        }
        line.findStretches();
      }
      surface.putRow(left, y, line, from.z(), material);
    }
  }
}
