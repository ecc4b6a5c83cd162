package framewalk.slicing.rough;

import framewalk.analysis.Colors;
import framewalk.model.Checkerboard;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.CellSampling;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures a painted checkerboard from the lines along which its two colours meet. */
final class SquareFinder {
  private static final int LINES_SAMPLED = 128;
  private static final int SAMPLES = 4096;

  /** Squares that stand for transparency are quiet. Bolder ones are art. */
  private static final int MOST_APART = 110;

  private final Pixels pixels;
  private final int first;
  private final int second;
  private final int reach;

  private SquareFinder(Pixels pixels, int first, int second) {
    this.pixels = pixels;
    this.first = first;
    this.second = second;
    reach = Math.min(32, Colors.distance(first, second) / 2 + 1);
  }

  /** The squares of the second colour, if the two alternate both across and down. */
  static Optional<Checkerboard> find(Pixels pixels, int first, int second) {
    SquareFinder finder = new SquareFinder(pixels, first, second);
    if (Colors.distance(first, second) > MOST_APART) {
      return Optional.empty();
    }
    return finder.byEdges().or(finder::fromTheCorner);
  }

  /** Where art hides too many edges, the sizes that editors use are tried. */
  private Optional<Checkerboard> fromTheCorner() {
    return IntStream.of(4, 5, 6, 8, 10, 12, 16, 20)
        .filter(size -> 3 * size <= Math.max(pixels.width(), pixels.height()))
        .boxed()
        .flatMap(
            size ->
                Stream.of(
                    new Checkerboard(second, size, 0, 0), new Checkerboard(second, size, size, 0)))
        .filter(this::explains)
        .findFirst();
  }

  private Optional<Checkerboard> byEdges() {
    int[] across = edges(true);
    int[] down = edges(false);
    if (Math.max(across.length, down.length) < 2) {
      return Optional.empty();
    }
    int[] more = across.length > down.length ? across : down;
    int[] gaps = IntStream.range(1, more.length).map(i -> more[i] - more[i - 1]).sorted().toArray();
    int usual = gaps[gaps.length / 2];
    double[] regular =
        Arrays.stream(gaps)
            .filter(gap -> Math.abs(gap - usual) <= 1 + usual / 5)
            .asDoubleStream()
            .toArray();
    if (usual < 3 || regular.length < 0.7 * gaps.length) {
      return Optional.empty();
    }
    double size = sizeOf(more, Arrays.stream(regular).average().orElseThrow());
    // Stripes are no checkerboard, unless the image has room for only one row of squares.
    if ((across.length == 0 && pixels.width() > size + 2)
        || (down.length == 0 && pixels.height() > size + 2)) {
      return Optional.empty();
    }
    double x = startOf(across, size);
    double y = startOf(down, size);
    return Stream.of(x, x + size)
        .map(left -> new Checkerboard(second, size, Math.round(100 * left) / 100.0, y))
        .filter(this::explains)
        .findFirst()
        .or(
            () ->
                Optional.of(new Checkerboard(second, 0, 0, 0))
                    .filter(uneven -> usual >= 6 && Math.min(across.length, down.length) >= 3));
  }

  /** 1 for the first colour, −1 for the second and 0 for any other. */
  private int toneAt(int x, int y) {
    int toFirst = Colors.distance(pixels.get(x, y), first);
    int toSecond = Colors.distance(pixels.get(x, y), second);
    return Math.min(toFirst, toSecond) > reach ? 0 : toFirst <= toSecond ? 1 : -1;
  }

  /** The columns or rows at which the colour changes, in most of the places where it shows. */
  private int[] edges(boolean across) {
    int length = across ? pixels.width() : pixels.height();
    int[] changes = new int[length + 1];
    int[] shown = new int[length + 1];
    for (int line : CellSampling.spread(across ? pixels.height() : pixels.width(), LINES_SAMPLED)) {
      int before = 0;
      for (int i = 0; i < length; i++) {
        int tone = across ? toneAt(i, line) : toneAt(line, i);
        shown[i] += Math.abs(tone * before);
        changes[i] += tone * before < 0 ? 1 : 0;
        before = tone;
      }
    }
    return IntStream.range(1, length)
        .filter(
            i ->
                changes[i] >= 2
                    && 3 * changes[i] >= shown[i]
                    && changes[i] > changes[i - 1]
                    && changes[i] >= changes[i + 1])
        .toArray();
  }

  /** Counts the squares from the first edge to the last, though art may hide some edges. */
  private static double sizeOf(int[] edges, double rough) {
    long squares =
        IntStream.range(1, edges.length)
            .mapToLong(i -> Math.round((edges[i] - edges[i - 1]) / rough))
            .sum();
    double size = (double) (edges[edges.length - 1] - edges[0]) / squares;
    return Math.round(1000 * size) / 1000.0;
  }

  /** The first edge, by the mean of them all round a circle that is one square long. */
  private static double startOf(int[] edges, double size) {
    double turn = 2 * Math.PI / size;
    double angle =
        Math.atan2(
            Arrays.stream(edges).mapToDouble(edge -> Math.sin(edge * turn)).sum(),
            Arrays.stream(edges).mapToDouble(edge -> Math.cos(edge * turn)).sum());
    return size == Math.rint(size)
        ? (double) Math.round(angle / turn)
        : Math.round(100 * angle / turn) / 100.0;
  }

  private boolean explains(Checkerboard squares) {
    int[] right = new int[2];
    int wrong = 0;
    for (int at : CellSampling.spread(pixels.argb().length, SAMPLES)) {
      int x = at % pixels.width();
      int y = at / pixels.width();
      boolean covered = squares.covers(x, y);
      int agreement = toneAt(x, y) * (covered ? -1 : 1);
      right[covered ? 1 : 0] += agreement > 0 ? 1 : 0;
      wrong += agreement < 0 ? 1 : 0;
    }
    return Math.min(right[0], right[1]) > 2.5 * wrong;
  }
}
