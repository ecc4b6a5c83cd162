package framewalk.analysis.walk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The planted foot followed through a clip, on the guess that the ground passes at one steady pace.
 * Any one change of pose can be read several ways; only the true pace has a reading in most of
 * them.
 */
final class Track {
  /** How the artist spaced the poses. */
  enum Spacing {
    /** A pose that is held longer is followed by a longer move. */
    BY_TIME,
    /** All moves are alike, and the holds were added afterwards. */
    EVEN
  }

  /** A reading that fits this much worse than the usual one is of a foot that has left. */
  private static final double LEAST_FIT = 0.62;

  private final List<Change> changes;
  private final Spacing spacing;
  private final double pace;
  private final List<Optional<Move>> planted = new ArrayList<>();
  private final double score;

  /**
   * {@code pace} is the foot's shift in one frame time, or in one change if the spacing is even.
   */
  Track(List<Change> changes, Spacing spacing, double pace) {
    this.changes = changes;
    this.spacing = spacing;
    this.pace = pace;
    double[] fits = new double[changes.size()];
    for (int i = 0; i < fits.length; i++) {
      Change change = changes.get(i);
      Optional<Move> best =
          change.moves().stream().max(Comparator.comparingDouble(move -> fit(change, move)));
      planted.add(best);
      fits[i] = best.map(move -> fit(change, move)).orElse(0.0);
    }
    double usual = Arrays.stream(fits).sorted().toArray()[fits.length * 2 / 3];
    for (int i = 0; i < fits.length; i++) {
      if (fits[i] <= usual * LEAST_FIT) {
        planted.set(i, Optional.empty());
      }
    }
    score = Arrays.stream(fits).map(fit -> fit * fit).average().orElse(0);
  }

  /** The best track of a foot that moves right ({@code way} is 1) or left (−1). */
  static Optional<Track> best(List<Change> changes, int way) {
    List<Track> tracks = new ArrayList<>();
    for (Spacing spacing : Spacing.values()) {
      changes.stream()
          .flatMapToDouble(
              change ->
                  change.moves().stream()
                      .mapToDouble(move -> move.shift() / length(change, spacing)))
          .filter(pace -> pace * way > 0)
          .distinct()
          .limit(256)
          .forEach(
              pace -> {
                Poses.stopIfInterrupted();
                // A shift is whole pixels, and the true pace may lie between two.
                double mean = new Track(changes, spacing, pace).meanPace();
                if (mean * way > 0) {
                  tracks.add(new Track(changes, spacing, mean));
                }
              });
    }
    return tracks.stream().max(Comparator.comparingDouble(Track::score));
  }

  private static double length(Change change, Spacing spacing) {
    return spacing == Spacing.BY_TIME ? change.from().hold() : 1;
  }

  private double fit(Change change, Move move) {
    double expected = pace * length(change, spacing);
    double miss = (move.shift() - expected) / (0.5 * Math.abs(expected) + 0.75);
    return move.shift() * pace < 0 ? 0 : move.quality() / (1 + miss * miss);
  }

  /** From 0 to 1: how well this pace explains the feet. */
  double score() {
    return score;
  }

  /** The planted foot's move in each change, where there is one. */
  List<Optional<Move>> planted() {
    return planted;
  }

  private double meanPace() {
    double shift = 0;
    double length = 0;
    for (int i = 0; i < changes.size(); i++) {
      if (planted.get(i).isPresent()) {
        shift += planted.get(i).orElseThrow().shift();
        length += length(changes.get(i), spacing);
      }
    }
    return length == 0 ? 0 : shift / length;
  }

  /** How far right the planted foot is drawn in one frame time, on average. */
  double shiftPerHold() {
    double length = changes.stream().mapToDouble(change -> length(change, spacing)).sum();
    return meanPace() * length / changes.stream().mapToDouble(change -> change.from().hold()).sum();
  }

  /** The frames in which the foremost planted foot is well ahead of the one before. */
  List<Integer> landings() {
    double[] leads = IntStream.range(0, changes.size()).mapToDouble(this::lead).toArray();
    boolean loops = changes.get(leads.length - 1).to().equals(changes.get(0).from());
    List<Integer> frames = new ArrayList<>();
    for (int i = loops ? 0 : 1; i < leads.length; i++) {
      double before = leads[Math.floorMod(i - 1, leads.length)];
      if (leads[i] > before) {
        frames.add(changes.get(i).from().frame());
      }
    }
    return frames.stream().distinct().sorted().toList();
  }

  /** How far ahead the foremost planted foot is. Both feet may be planted. */
  private double lead(int index) {
    Change change = changes.get(index);
    double least =
        planted.get(index).map(move -> 0.85 * fit(change, move)).orElse(Double.POSITIVE_INFINITY);
    return change.moves().stream()
        .filter(move -> fit(change, move) >= least)
        .mapToDouble(move -> -Math.signum(pace) * move.x())
        .max()
        .orElse(Double.NEGATIVE_INFINITY);
  }
}
