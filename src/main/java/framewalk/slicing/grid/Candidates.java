package framewalk.slicing.grid;

import framewalk.model.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The grids that a sheet could have, each with its evidence. */
final class Candidates {
  private static final int SHORTLIST = 12;
  private static final int VARIANTS = 3;

  /** A division of one axis. Two with equal {@code playback} give the same frames. */
  record Option(Division division, long playback, Evidence evidence) {}

  /** A whole grid. */
  record Pairing(Option x, Option y, Evidence evidence) {
    Grid grid() {
      return Division.grid(x.division, y.division);
    }
  }

  private final Profile across;
  private final Profile down;
  private final GridClues gridClues;
  private final List<Option> columns;
  private final List<Option> rows;

  Candidates(Art art) {
    across = new Profile(art, Axis.X);
    down = new Profile(art, Axis.Y);
    gridClues = new GridClues(across, down, new Silhouette(art));
    columns = Divisions.propose(across).stream().map(d -> weigh(across, d)).toList();
    rows = Divisions.propose(down).stream().map(d -> weigh(down, d)).toList();
  }

  private static Option weigh(Profile profile, Division division) {
    Sampling.stopIfInterrupted();
    Evidence evidence = new Evidence();
    CutClues.note(profile, division, evidence);
    FitClues.note(profile, division, evidence);
    RepeatClues.note(profile, division, evidence);
    CellClues.note(profile, division, evidence);
    return new Option(division, profile.playback(division), evidence);
  }

  Profile profile(Axis axis) {
    return axis == Axis.X ? across : down;
  }

  List<Option> options(Axis axis) {
    return axis == Axis.X ? columns : rows;
  }

  /** The best options of an axis, with only a few variants of any one way of playing. */
  List<Option> shortlist(Axis axis, Hints hints, Weights weights) {
    List<Option> hinted = new ArrayList<>();
    for (Option option : options(axis)) {
      Evidence hint = hints.about(option.division, profile(axis).length);
      hinted.add(new Option(option.division, option.playback, option.evidence.plus(hint)));
    }
    hinted.sort(Comparator.comparingDouble(option -> -option.evidence.score(weights)));
    Map<Long, Integer> variants = new HashMap<>();
    List<Option> best = new ArrayList<>();
    for (Option option : hinted) {
      if (best.size() < SHORTLIST && variants.merge(option.playback, 1, Integer::sum) <= VARIANTS) {
        best.add(option);
      }
    }
    return best;
  }

  List<Pairing> pair(List<Option> xs, List<Option> ys) {
    List<Pairing> pairings = new ArrayList<>();
    for (Option x : xs) {
      Sampling.stopIfInterrupted();
      for (Option y : ys) {
        Evidence both = gridClues.of(x.division, y.division);
        pairings.add(new Pairing(x, y, both.plus(x.evidence).plus(y.evidence)));
      }
    }
    return pairings;
  }

  /** The evidence for the rival of every grid: that the sheet has none. */
  static Evidence noGrid() {
    Evidence evidence = new Evidence();
    evidence.note(Clue.NO_GRID, 1);
    return evidence;
  }
}
