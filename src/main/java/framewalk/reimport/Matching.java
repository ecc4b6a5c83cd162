package framewalk.reimport;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds which frame of one list each frame of another is. */
final class Matching {
  static final int NONE = -1;

  /** Above this many pairs, frames that are not the same art are matched by position alone. */
  private static final long MOST_PAIRS = 4_000_000;

  private Matching() {}

  /** Repeats of a key are matched in order, and any left over share the last. */
  static int[] byKey(List<String> keys, List<String> among) {
    Map<String, Deque<Integer>> places = new HashMap<>();
    for (int i = 0; i < among.size(); i++) {
      places.computeIfAbsent(among.get(i), key -> new ArrayDeque<>()).add(i);
    }
    return keys.stream()
        .map(key -> Optional.ofNullable(places.get(key)))
        .mapToInt(
            found ->
                found.map(left -> left.size() > 1 ? left.remove() : left.element()).orElse(NONE))
        .toArray();
  }

  /**
   * For each frame of {@code after}, the frame of {@code before} that it was. The same art is found
   * wherever it has moved; repainted art is known by its outline, or else by its neighbours.
   */
  static int[] byArt(List<SourceArt> before, List<SourceArt> after) {
    int[] was =
        before.equals(after) || (long) before.size() * after.size() > MOST_PAIRS
            ? IntStream.range(0, after.size()).map(i -> i < before.size() ? i : NONE).toArray()
            : inOrder(before, after);
    followMoves(before, after, was);
    return was;
  }

  /** The pairing with the most likeness in which nothing has changed places. */
  private static int[] inOrder(List<SourceArt> before, List<SourceArt> after) {
    int[][] best = new int[before.size() + 1][after.size() + 1];
    for (int b = before.size() - 1; b >= 0; b--) {
      for (int a = after.size() - 1; a >= 0; a--) {
        int paired = before.get(b).likeness(after.get(a)) + best[b + 1][a + 1];
        best[b][a] = Math.max(paired, Math.max(best[b + 1][a], best[b][a + 1]));
      }
    }
    int[] was = new int[after.size()];
    Arrays.fill(was, NONE);
    int b = 0;
    int a = 0;
    while (b < before.size() && a < after.size()) {
      if (best[b][a] == before.get(b).likeness(after.get(a)) + best[b + 1][a + 1]) {
        was[a++] = b++;
      } else if (best[b][a] == best[b + 1][a]) {
        b++;
      } else {
        a++;
      }
    }
    return was;
  }

  private static void followMoves(List<SourceArt> before, List<SourceArt> after, int[] was) {
    IntPredicate exact = a -> was[a] != NONE && before.get(was[a]).isSameAs(after.get(a));
    Set<Integer> found =
        IntStream.range(0, was.length)
            .filter(exact)
            .mapToObj(a -> was[a])
            .collect(Collectors.toSet());
    Map<String, Deque<Integer>> lost = new HashMap<>();
    for (int b = 0; b < before.size(); b++) {
      if (!found.contains(b) && !before.get(b).equals(SourceArt.UNKNOWN)) {
        lost.computeIfAbsent(before.get(b).colors(), key -> new ArrayDeque<>()).add(b);
      }
    }
    Set<Integer> moved = new HashSet<>();
    for (int a = 0; a < was.length; a++) {
      Deque<Integer> same = lost.get(after.get(a).colors());
      if (!exact.test(a) && same != null && !same.isEmpty()) {
        was[a] = same.remove();
        moved.add(was[a]);
      }
    }
    for (int a = 0; a < was.length; a++) {
      if (!exact.test(a) && moved.contains(was[a])) {
        was[a] = NONE;
      }
    }
  }
}
