package framewalk.slicing.loose;

import framewalk.analysis.ArtMask;
import framewalk.model.Rect;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the pieces of art that touch no other, even at a corner, by joining runs row to row. */
final class Islands {
  /** More than this is noise or dithering, not sprites. */
  static final int MOST = 200_000;

  /** Takes the place of a piece that has become part of another, to free its memory. */
  private static final Piece JOINED = new Piece(Rect.EMPTY, 0);

  private record Run(int from, int to, int label) {}

  private final List<Piece> pieces = new ArrayList<>();
  private int[] parents = new int[256];
  private int joins;

  private Islands() {}

  /** Empty if there are more than {@link #MOST}. */
  static Optional<List<Piece>> of(ArtMask mask) {
    Islands islands = new Islands();
    List<Run> above = List.of();
    for (int y = 0; y < mask.size().height(); y++) {
      Cancellation.stopIfInterrupted();
      above = islands.scan(mask, y, above);
      // The pieces that reach this row may yet join.
      if (islands.pieces.size() - islands.joins - above.size() > MOST) {
        return Optional.empty();
      }
    }
    return Optional.of(
            IntStream.range(0, islands.pieces.size())
                .filter(label -> islands.parents[label] == label)
                .mapToObj(islands.pieces::get)
                .toList())
        .filter(found -> found.size() <= MOST);
  }

  private List<Run> scan(ArtMask mask, int y, List<Run> above) {
    int width = mask.size().width();
    List<Run> runs = new ArrayList<>();
    int next = 0;
    for (int from = mask.firstArt(y, 0, width); from < width; ) {
      int to = mask.firstGap(y, from, width);
      while (next < above.size() && above.get(next).to() < from) {
        next++;
      }
      int label = -1;
      for (int i = next; i < above.size() && above.get(i).from() <= to; i++) {
        label =
            label < 0 ? rootOf(above.get(i).label()) : join(label, rootOf(above.get(i).label()));
      }
      runs.add(
          new Run(
              from, to, add(label, new Piece(new Rect(from, y, to - from, 1), (long) to - from))));
      from = mask.firstArt(y, to, width);
    }
    return runs;
  }

  private int add(int label, Piece run) {
    if (label >= 0) {
      pieces.set(label, pieces.get(label).joined(run));
      return label;
    }
    if (pieces.size() == parents.length) {
      parents = Arrays.copyOf(parents, 2 * parents.length);
    }
    parents[pieces.size()] = pieces.size();
    pieces.add(run);
    return pieces.size() - 1;
  }

  private int join(int one, int other) {
    if (one != other) {
      parents[other] = one;
      pieces.set(one, pieces.get(one).joined(pieces.set(other, JOINED)));
      joins++;
    }
    return one;
  }

  private int rootOf(int label) {
    int root = label;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}
