package framewalk.image.gif;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Groups colours so that little is lost when each group becomes its mean. The group with the most
 * error is halved until there are enough, and then rounds of k-means settle the borders.
 */
final class Quantiser {
  private static final int ROUNDS = 2;

  private Quantiser() {}

  /** If there are no more colours than groups, each is alone in its own. */
  static List<Cluster> group(ColorCounts counts, int most) {
    List<Cluster> clusters = new ArrayList<>();
    int[] slots = counts.slots();
    if (slots.length <= most) {
      for (int slot : slots) {
        Cluster alone = new Cluster();
        alone.add(counts, slot);
        clusters.add(alone);
      }
      return clusters;
    }
    clusters.addAll(divide(counts, most));
    for (int round = 0; round < ROUNDS; round++) {
      clusters = regroup(clusters, counts);
    }
    return clusters;
  }

  private static Collection<Cluster> divide(ColorCounts counts, int most) {
    Cluster all = new Cluster();
    for (int slot : counts.slots()) {
      all.add(counts, slot);
    }
    Queue<Cluster> worstFirst = new PriorityQueue<>((a, b) -> Double.compare(b.error(), a.error()));
    worstFirst.add(all);
    while (worstFirst.size() < most) {
      worstFirst.addAll(worstFirst.remove().halves(counts));
    }
    return worstFirst;
  }

  /** Moves each colour to the group whose mean is nearest. */
  private static List<Cluster> regroup(List<Cluster> clusters, ColorCounts counts) {
    int[] means = new int[clusters.size()];
    List<Cluster> regrouped = new ArrayList<>();
    for (int i = 0; i < means.length; i++) {
      means[i] = clusters.get(i).mean();
      regrouped.add(new Cluster());
    }
    for (int i = 0; i < means.length; i++) {
      int[] slots = clusters.get(i).slots();
      int[] rivals = rivals(means[i], slots, means, counts);
      for (int slot : slots) {
        regrouped.get(nearest(counts.colorAt(slot), rivals, means)).add(counts, slot);
      }
    }
    regrouped.removeIf(cluster -> cluster.weight() == 0);
    return regrouped;
  }

  /** A mean that is over twice as far off as a group's farthest colour can win none of them. */
  private static int[] rivals(int mean, int[] slots, int[] means, ColorCounts counts) {
    int reach = 0;
    for (int slot : slots) {
      reach = Math.max(reach, squaredDistance(mean, counts.colorAt(slot)));
    }
    int[] rivals = new int[means.length];
    int count = 0;
    for (int i = 0; i < means.length; i++) {
      if (squaredDistance(mean, means[i]) <= 4 * reach) {
        rivals[count++] = i;
      }
    }
    return Arrays.copyOf(rivals, count);
  }

  private static int nearest(int color, int[] rivals, int[] means) {
    int nearest = 0;
    int least = Integer.MAX_VALUE;
    for (int rival : rivals) {
      int distance = squaredDistance(color, means[rival]);
      if (distance < least) {
        least = distance;
        nearest = rival;
      }
    }
    return nearest;
  }

  private static int squaredDistance(int one, int other) {
    int red = ((one >> 16) & 0xFF) - ((other >> 16) & 0xFF);
    int green = ((one >> 8) & 0xFF) - ((other >> 8) & 0xFF);
    int blue = (one & 0xFF) - (other & 0xFF);
    return red * red + green * green + blue * blue;
  }
}
