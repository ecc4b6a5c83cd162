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
  private final Map<String, Shown> arrivalsByColors = new HashMap<>();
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
          if (!shown.art().bounds().isEmpty()) {
            arrivalsByColors.putIfAbsent(spot.colors(), shown);
          }
        }
      }
    }
  }

  /** The first frame that shows this spot. */
  Optional<Shown> at(Spot spot) {
    return Optional.ofNullable(bySpot.get(spot));
  }

  /** Where the art of this spot is now: there still, or in an animation that has gained it. */
  Optional<Shown> find(Spot spot) {
    return at(spot).or(() -> Optional.ofNullable(arrivalsByColors.get(spot.colors())));
  }

  /** Whether the animations have all of a clip's art, and have gained some of it. */
  boolean haveRegrouped(Link link) {
    List<Spot> spots = link.importedFrames().mapToObj(link::spot).filter(Spot::isOnASheet).toList();
    return spots.stream().allMatch(spot -> find(spot).isPresent())
        && spots.stream().anyMatch(spot -> arrivalsByColors.containsKey(spot.colors()));
  }

  /** Whether an animation shows this spot and did not before. */
  boolean isNewToAnAnimation(Spot spot) {
    return arrivals.contains(spot);
  }
}
