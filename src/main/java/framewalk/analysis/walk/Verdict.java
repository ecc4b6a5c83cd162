package framewalk.analysis.walk;

import java.util.List;
import java.util.Optional;

/** Decides whether the best track is a walk. */
record Verdict(Ground ground, List<Change> changes, List<Track> tracks) {
  Optional<Reason> doubt() {
    if (tracks.isEmpty()) {
      return Optional.of(Reason.NO_PLANTED_FOOT);
    }
    double best = tracks.get(0).score();
    double rival = tracks.size() > 1 ? tracks.get(1).score() : 0;
    double still = new Track(changes, Track.Spacing.EVEN, 0).score();
    if (best < 0.25 || best < 1.3 * still) {
      return Optional.of(Reason.NO_PLANTED_FOOT);
    }
    return best < 1.3 * rival ? Optional.of(Reason.AMBIGUOUS) : Optional.empty();
  }
}
