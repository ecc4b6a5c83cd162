package framewalk.image.gif;

import java.util.Arrays;
import java.util.List;

/** Some entries of a {@link ColorCounts} that one colour of the palette is to stand for. */
final class Cluster {
  private static final int CHANNELS = 3;

  private final double[] sums = new double[CHANNELS];
  private final double[] squares = new double[CHANNELS];
  private double weight;
  private int[] slots = new int[4];
  private int size;

  void add(ColorCounts counts, int slot) {
    double count = (double) counts.countAt(slot);
    for (int channel = 0; channel < CHANNELS; channel++) {
      int level = level(counts.colorAt(slot), channel);
      sums[channel] += count * level;
      squares[channel] += count * level * level;
    }
    weight += count;
    if (size == slots.length) {
      slots = Arrays.copyOf(slots, 2 * size);
    }
    slots[size++] = slot;
  }

  int[] slots() {
    return Arrays.copyOf(slots, size);
  }

  double weight() {
    return weight;
  }

  int mean() {
    int color = 0xFF000000;
    for (int channel = 0; channel < CHANNELS; channel++) {
      color |= (int) Math.round(sums[channel] / weight) << (8 * channel);
    }
    return color;
  }

  /** The squared distance from the mean, summed over all its pixels. */
  double error() {
    return size == 1 ? 0 : error(0) + error(1) + error(2);
  }

  private double error(int channel) {
    return squares[channel] - sums[channel] * sums[channel] / weight;
  }

  /** Cuts it at the mean of the channel that varies most. */
  List<Cluster> halves(ColorCounts counts) {
    int widest = error(0) > error(1) ? 0 : 1;
    widest = error(2) > error(widest) ? 2 : widest;
    double middle = sums[widest] / weight;
    Cluster low = new Cluster();
    Cluster high = new Cluster();
    for (int i = 0; i < size; i++) {
      (level(counts.colorAt(slots[i]), widest) <= middle ? low : high).add(counts, slots[i]);
    }
    return List.of(low, high);
  }

  private static int level(int color, int channel) {
    return (color >> (8 * channel)) & 0xFF;
  }
}
