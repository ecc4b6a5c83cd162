package framewalk.render;

/** Half of a quad, with position on the sheet, colour and depth interpolated across it. */
record Triangle(Vertex a, Vertex b, Vertex c) {
  void draw(Surface surface, Texture texture, Sampling sampling, Material material) {
    double area = side(a, b, c.x(), c.y());
    if (area == 0 || !Double.isFinite(area)) {
      return;
    }
    boolean oneColor = a.color() == b.color() && b.color() == c.color();
    int top = Surface.firstPixel(Math.min(a.y(), Math.min(b.y(), c.y())), surface.height());
    int bottom = Surface.firstPixel(Math.max(a.y(), Math.max(b.y(), c.y())), surface.height());
    for (int y = top; y < bottom; y++) {
      double centreY = y + Surface.CENTRE;
      Span span = Span.NONE.through(a, b, centreY).through(b, c, centreY).through(c, a, centreY);
      int right = Surface.firstPixel(span.right(), surface.width());
      for (int x = Surface.firstPixel(span.left(), surface.width()); x < right; x++) {
        double weightB = side(c, a, x + Surface.CENTRE, centreY) / area;
        double weightC = side(a, b, x + Surface.CENTRE, centreY) / area;
        double u = between(a.u(), b.u(), weightB, c.u(), weightC);
        double v = between(a.v(), b.v(), weightB, c.v(), weightC);
        int tint =
            oneColor
                ? a.color()
                : Argb.mix(
                    a.color(), 1 - weightB - weightC, b.color(), weightB, c.color(), weightC);
        int color = Argb.tint(texture.sample(u, v, sampling), tint, material.tintMode());
        surface.put(x, y, color, between(a.z(), b.z(), weightB, c.z(), weightC), material);
      }
    }
  }

  private static double between(
      double atA, double atB, double weightB, double atC, double weightC) {
    return atA + (atB - atA) * weightB + (atC - atA) * weightC;
  }

  /** Twice the signed area of the triangle that the point makes with the edge. */
  private static double side(Vertex from, Vertex to, double x, double y) {
    return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
  }

  /** The stretch of one row that lies between the edges that cross it. */
  private record Span(double left, double right) {
    static final Span NONE = new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    /**
     * Always measures from the edge's upper end, so the two triangles that share it get the very
     * same crossing, and no pixel on the seam is missed or blended twice.
     */
    Span through(Vertex one, Vertex other, double y) {
      Vertex upper = one.y() < other.y() ? one : other;
      Vertex lower = one.y() < other.y() ? other : one;
      if (y < upper.y() || y >= lower.y()) {
        return this;
      }
      double x = upper.x() + (y - upper.y()) * (lower.x() - upper.x()) / (lower.y() - upper.y());
      return new Span(Math.min(left, x), Math.max(right, x));
    }
  }
}
