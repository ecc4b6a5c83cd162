package framewalk.render;

import framewalk.model.Rect;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * A sprite put in its place, ready for a {@link Renderer}.
 *
 * @param area the only pixels of the sheet that may show, so that no neighbour bleeds in
 * @param vertices four, in the order of {@link Corner}
 */
public record Quad(Pixels sheet, Rect area, List<Vertex> vertices, Material material) {
  public Quad {
    vertices = List.copyOf(vertices);
    if (vertices.size() != Corner.values().length) {
      throw new IllegalArgumentException("a quad has four vertices, not " + vertices.size());
    }
  }

  public Vertex vertex(Corner corner) {
    return vertices.get(corner.index);
  }

  public BoundingBox boundingBox() {
    DoubleSummaryStatistics xs = vertices.stream().mapToDouble(Vertex::x).summaryStatistics();
    DoubleSummaryStatistics ys = vertices.stream().mapToDouble(Vertex::y).summaryStatistics();
    return new BoundingBox(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
  }
}
