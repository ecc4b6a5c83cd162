package framewalk.analysis.check;

import framewalk.analysis.Colors;
import framewalk.analysis.Picture;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.task.Cancellation;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds art that runs on across a frame's edge. Art that only reaches the edge is fine, and so is a
 * neighbour that touches it: what lies outside must be a loose end of what lies inside.
 */
final class CutOff {
  /** A fainter pixel is a glow or a soft edge, whose loss does not show. */
  private static final int VISIBLE = 64;

  /** Colours this close belong to one shape. */
  private static final int ALIKE = 48;

  /** How far a packer is taken to repeat edge pixels, where no grid says. */
  private static final int USUAL_EXTRUSION = 2;

  /** The art that is joined to the edge on one side of it: its lines, and its pixels. */
  private record Piece(int depth, int pixels) {}

  private CutOff() {}

  /** The sides of the frame's area, on the sheet, that the art crosses. */
  static List<Edge.Side> sides(Frame frame, Picture picture, @Nullable Grid grid) {
    // A packer cut a trimmed frame round its art, and may have put another right beside it.
    if (frame.trim() != null) {
      return List.of();
    }
    return Stream.of(Edge.Side.values())
        .filter(side -> isCrossed(new Edge(picture.image(), frame.area(), side), grid))
        .toList();
  }

  private static boolean isCrossed(Edge edge, @Nullable Grid grid) {
    BitSet crossing = new BitSet();
    int alike = 0;
    for (int along = 0; along < edge.length(); along++) {
      int inside = edge.at(along, -1);
      int outside = edge.at(along, 0);
      if (isVisible(inside) && isVisible(outside)) {
        crossing.set(along);
        alike += Colors.distance(inside, outside) <= ALIKE ? 1 : 0;
      }
    }
    if (crossing.isEmpty() || crossing.cardinality() == edge.length()) {
      return false;
    }
    Piece outer = piece(edge, crossing, 0, 1);
    if (outer.pixels() < 2 || (outer.depth() <= extrusion(edge, grid) && repeatsEdge(edge))) {
      return false;
    }
    Piece inner = piece(edge, crossing, -1, -1);
    // Two sprites that touch are each about as deep as a frame; two parts of one are so together.
    boolean oneSprite = inner.depth() + outer.depth() <= edge.breadth() && alike > 0;
    boolean looseEnd = outer.depth() <= edge.breadth() / 3 && 3 * outer.pixels() <= inner.pixels();
    // A stray end of the neighbour's is reported for the neighbour.
    boolean owned = 3 * inner.pixels() > outer.pixels();
    return owned && (oneSprite || looseEnd);
  }

  /** Follows the art away from the edge a line at a time, for as long as it stays joined. */
  private static Piece piece(Edge edge, BitSet crossing, int first, int way) {
    BitSet joined = crossing;
    int depth = 0;
    int pixels = 0;
    for (; depth < edge.breadth(); depth++) {
      Cancellation.stopIfInterrupted();
      joined = stretchesTouching(edge, first + way * depth, joined);
      if (joined.isEmpty()) {
        break;
      }
      pixels += joined.cardinality();
    }
    return new Piece(depth, pixels);
  }

  private static BitSet stretchesTouching(Edge edge, int out, BitSet before) {
    BitSet found = new BitSet();
    int start = 0;
    for (int along = 0, length = edge.length(); along <= length; along++) {
      if (along == length || !isVisible(edge.at(along, out))) {
        int touch = along > start ? before.nextSetBit(Math.max(0, start - 1)) : -1;
        if (touch >= 0 && touch <= along) {
          found.set(start, along);
        }
        start = along + 1;
      }
    }
    return found;
  }

  private static int extrusion(Edge edge, @Nullable Grid grid) {
    if (grid == null) {
      return USUAL_EXTRUSION;
    }
    return edge.side().isUpright()
        ? Math.max(grid.spacingX(), grid.marginX())
        : Math.max(grid.spacingY(), grid.marginY());
  }

  private static boolean repeatsEdge(Edge edge) {
    return IntStream.range(0, edge.length())
        .allMatch(
            along -> !isVisible(edge.at(along, -1)) || edge.at(along, -1) == edge.at(along, 0));
  }

  private static boolean isVisible(int color) {
    return color >>> 24 >= VISIBLE;
  }
}
