package framewalk.reimport;

import framewalk.model.Clip;
import framewalk.model.Frame;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The frames of all of a source's animations, by their spots. */
final class SourceFrames {
  /** A frame of an animation. */
  record Shown(String animation, Frame frame, SourceArt art) {}

  private final Map<Spot, Shown> bySpot = new HashMap<>();
  private final Set<Spot> arrivals = new HashSet<>();

  /** Adds an animation, with the art that it has and the art that it had. */
  void add(Clip animation, List<SourceArt> has, List<SourceArt> had) {
    Set<String> known = had.stream().map(SourceArt::colors).collect(Collectors.toSet());
    for (int i = 0; i < has.size(); i++) {
      Shown shown = new Shown(animation.name(), animation.frames().get(i), has.get(i));
      Spot spot = Spot.of(shown.frame(), shown.art());
      if (spot.isOnASheet()) {
        bySpot.putIfAbsent(spot, shown);
        if (!known.contains(spot.colors())) {
          arrivals.add(spot);
        }
      }
    }
  }

  /** The first frame that shows this spot. */
  Optional<Shown> at(Spot spot) {
    return Optional.ofNullable(bySpot.get(spot));
  }

  /** Whether an animation shows this spot and did not before. */
  boolean isNewToAnAnimation(Spot spot) {
    return arrivals.contains(spot);
  }
}
