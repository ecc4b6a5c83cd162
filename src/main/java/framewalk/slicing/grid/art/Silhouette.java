package framewalk.slicing.grid.art;

import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.List;

/** Where the art lies in two dimensions, at a lower resolution on a large sheet. */
public final class Silhouette {
  private static final int MOST_POINTS = 1 << 18;
  private static final int MOST_ISLANDS = 400;

  /** A piece of art that touches no other. */
  public record Island(Rect bounds, int mass) {}

  private final int step;
  private final int width;
  private final int height;
  private final int[] sums;
  private final List<Island> islands;

  public Silhouette(SheetArt art) {
    double area = (double) art.length(Axis.X) * art.length(Axis.Y);
    step = (int) Math.ceil(Math.sqrt(area / MOST_POINTS));
    width = points(art.length(Axis.X));
    height = points(art.length(Axis.Y));
    boolean[] solid = new boolean[width * height];
    sums = new int[(width + 1) * (height + 1)];
    for (int y = 0; y < height; y++) {
      boolean usedRow = art.used(Axis.Y).get(y * step);
      int inRow = 0;
      for (int x = 0; x < width; x++) {
        if (usedRow
            && art.used(Axis.X).get(x * step)
            && art.color(Axis.X, x * step, y * step) != 0) {
          solid[y * width + x] = true;
          inRow++;
        }
        sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + inRow;
      }
    }
    islands = large(findIslands(solid));
  }

  /** The islands that are big enough to be a sprite, and not a spark or a shadow. */
  public List<Island> islands() {
    return islands;
  }

  /** How many sampled points of art lie in an area, given by its edges. */
  public int mass(int left, int top, int right, int bottom) {
    int upper = points(top) * (width + 1);
    int lower = points(bottom) * (width + 1);
    return sums[lower + points(right)]
        - sums[lower + points(left)]
        - sums[upper + points(right)]
        + sums[upper + points(left)];
  }

  private int points(int pixels) {
    return (pixels + step - 1) / step;
  }

  private List<Island> findIslands(boolean[] solid) {
    List<Island> found = new ArrayList<>();
    int[] queue = new int[solid.length];
    for (int point = 0; point < solid.length; point++) {
      if (solid[point]) {
        found.add(takeIsland(solid, point, queue));
      }
    }
    return found;
  }

  private Island takeIsland(boolean[] solid, int seed, int[] queue) {
    int left = width;
    int right = 0;
    int bottom = 0;
    int count = 1;
    queue[0] = seed;
    solid[seed] = false;
    for (int next = 0; next < count; next++) {
      int x = queue[next] % width;
      int y = queue[next] / width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          if (solid[row * width + column]) {
            solid[row * width + column] = false;
            queue[count++] = row * width + column;
          }
        }
      }
    }
    int top = seed / width;
    return new Island(
        new Rect(left * step, top * step, (right - left) * step + 1, (bottom - top) * step + 1),
        count);
  }

  private static List<Island> large(List<Island> all) {
    double total = all.stream().mapToDouble(Island::mass).sum();
    double typical = all.stream().mapToDouble(i -> (double) i.mass * i.mass).sum() / total;
    return all.stream().filter(island -> island.mass >= typical / 4).limit(MOST_ISLANDS).toList();
  }
}
