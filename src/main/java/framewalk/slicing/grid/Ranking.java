package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.slicing.grid.Candidates.Pairing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns scores into chances, pooling the grids that play the same. */
final class Ranking {
  private Ranking() {}

  /** The best of some grids that play the same, and the chance that they are right. */
  record Choice(Grid grid, double chance) {}

  private record Playback(long x, long y) {}

  private record Scored(Pairing pairing, double score) {}

  /** The choices, likeliest first. What their chances leave of 1 is the chance of no grid. */
  static List<Choice> of(List<Pairing> pairings, Evidence noGrid, Weights weights) {
    List<Scored> scored =
        pairings.stream()
            .map(pairing -> new Scored(pairing, pairing.evidence().score(weights)))
            .sorted(Comparator.comparingDouble(Scored::score).reversed())
            .toList();
    double top = scored.get(0).score;
    double total = Math.exp(noGrid.score(weights) - top);
    for (Scored each : scored) {
      total += Math.exp(each.score - top);
    }
    Map<Playback, Choice> pooled = new LinkedHashMap<>();
    for (Scored each : scored) {
      pooled.merge(
          new Playback(each.pairing.x().playback(), each.pairing.y().playback()),
          new Choice(each.pairing.grid(), Math.exp(each.score - top) / total),
          (best, next) -> new Choice(best.grid, best.chance + next.chance));
    }
    List<Choice> choices = new ArrayList<>(pooled.values());
    choices.sort(Comparator.comparingDouble(Choice::chance).reversed());
    return choices;
  }
}
