package framewalk.slicing.loose;

import framewalk.analysis.ArtMask;
import framewalk.model.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the pieces of art that touch no other, even at a corner, by joining runs row to row. */
final class Islands {
  /** More than this is noise or dithering, not sprites. */
  private static final int MOST_LABELS = 200_000;

  private record Run(int from, int to, int label) {}

  private final List<Piece> pieces = new ArrayList<>();
  private final int[] parents = new int[MOST_LABELS];

  private Islands() {}

  /** None if there are too many to be sprites. */
  static List<Piece> of(ArtMask mask) {
    Islands islands = new Islands();
    List<Run> above = List.of();
    for (int y = 0; y < mask.size().height(); y++) {
      if (islands.pieces.size() + mask.size().width() / 2 >= MOST_LABELS) {
        return List.of();
      }
      above = islands.scan(mask, y, above);
    }
    return IntStream.range(0, islands.pieces.size())
        .filter(label -> islands.parents[label] == label)
        .mapToObj(islands.pieces::get)
        .toList();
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
    parents[pieces.size()] = pieces.size();
    pieces.add(run);
    return pieces.size() - 1;
  }

  private int join(int one, int other) {
    if (one != other) {
      parents[other] = one;
      pieces.set(one, pieces.get(one).joined(pieces.get(other)));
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
