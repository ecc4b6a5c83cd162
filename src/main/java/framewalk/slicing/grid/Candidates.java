package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.slicing.grid.art.Axis;
import framewalk.slicing.grid.art.SheetArt;
import framewalk.slicing.grid.art.Silhouette;
import framewalk.task.Cancellation;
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
  record Option(AxisDivision division, long playback, Evidence evidence) {}

  /** A whole grid. */
  record Pairing(Option x, Option y, Evidence evidence) {
    Grid grid() {
      return AxisDivision.grid(x.division, y.division);
    }
  }

  private final Profile across;
  private final Profile down;
  private final GridClues gridClues;
  private final List<Option> columns;
  private final List<Option> rows;

  Candidates(SheetArt art) {
    across = new Profile(art, Axis.X);
    down = new Profile(art, Axis.Y);
    gridClues = new GridClues(across, down, new Silhouette(art));
    columns = Divisions.propose(across).stream().map(d -> weigh(across, d)).toList();
    rows = Divisions.propose(down).stream().map(d -> weigh(down, d)).toList();
  }

  private static Option weigh(Profile profile, AxisDivision division) {
    Cancellation.stopIfInterrupted();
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

  /** The best few options of each axis, in every combination. */
  List<Pairing> pairings(Hints forX, Hints forY, Weights weights) {
    List<Option> allX = ranked(Axis.X, forX, weights);
    List<Option> allY = ranked(Axis.Y, forY, weights);
    List<Option> bestX = shortlist(allX);
    List<Option> bestY = shortlist(allY);
    List<Pairing> pairings = new ArrayList<>();
    for (Option x : bestX) {
      Cancellation.stopIfInterrupted();
      bestY.forEach(y -> pairings.add(pair(x, y)));
      withSameGutters(x, allY, bestY).forEach(y -> pairings.add(pair(x, y)));
    }
    for (Option y : bestY) {
      withSameGutters(y, allX, bestX).forEach(x -> pairings.add(pair(x, y)));
    }
    return pairings;
  }

  private List<Option> ranked(Axis axis, Hints hints, Weights weights) {
    List<Option> hinted = new ArrayList<>();
    for (Option option : options(axis)) {
      Evidence hint = hints.about(option.division, profile(axis).length);
      hinted.add(new Option(option.division, option.playback, option.evidence.plus(hint)));
    }
    hinted.sort(Comparator.comparingDouble(option -> -option.evidence.score(weights)));
    return hinted;
  }

  /** The best options, with only a few variants of any one way of playing. */
  private static List<Option> shortlist(List<Option> ranked) {
    Map<Long, Integer> variants = new HashMap<>();
    List<Option> best = new ArrayList<>();
    for (Option option : ranked) {
      if (best.size() < SHORTLIST && variants.merge(option.playback, 1, Integer::sum) <= VARIANTS) {
        best.add(option);
      }
    }
    return best;
  }

  /** Gutters that show on one axis vouch for options of the other that missed its shortlist. */
  private static List<Option> withSameGutters(
      Option model, List<Option> ranked, List<Option> shortlist) {
    int margin = model.division.margin();
    return ranked.stream()
        .filter(option -> margin > 0 && option.division.margin() == margin)
        .limit(VARIANTS)
        .filter(option -> !shortlist.contains(option))
        .toList();
  }

  private Pairing pair(Option x, Option y) {
    return new Pairing(
        x, y, gridClues.of(x.division, y.division).plus(x.evidence).plus(y.evidence));
  }

  /** The evidence for the rival of every grid: that the sheet has none. */
  Evidence noGrid() {
    Evidence evidence = new Evidence();
    evidence.note(Clue.NO_GRID, 1);
    evidence.noteIf(
        Clue.ATLAS, FitClues.isPowerOfTwo(across.length) && FitClues.isPowerOfTwo(down.length));
    return evidence;
  }
}
