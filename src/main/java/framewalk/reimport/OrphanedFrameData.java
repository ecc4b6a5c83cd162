package framewalk.reimport;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives what was added to frames that have left their animation to any other that gains them. */
final class OrphanedFrameData {
  private final Map<Spot, Deque<Stray>> bySpot = new HashMap<>();
  private final Map<String, Deque<Stray>> byColors = new HashMap<>();

  /** The clip that each frame has joined. A copy of a frame counts as the frame. */
  private final Map<Frame, Clip> homes = new HashMap<>();

  OrphanedFrameData(List<Stray> strays) {
    for (Stray stray :
        strays.stream().sorted(Comparator.comparing(each -> !each.hasAdditions())).toList()) {
      if (stray.link().isImported(stray.index()) && stray.spot().isOnASheet()) {
        bySpot.computeIfAbsent(stray.spot(), first -> new ArrayDeque<>()).add(stray);
      }
      // A blank or unreadable frame is like any other, and is known only by its spot.
      if (!stray.art().bounds().isEmpty()) {
        byColors.computeIfAbsent(stray.art().colors(), first -> new ArrayDeque<>()).add(stray);
      }
    }
  }

  /** Frames of the same art are taken in order, and the last serves any that are left over. */
  private Optional<Stray> find(Frame frame, SourceArt art) {
    Deque<Stray> alike = bySpot.getOrDefault(Spot.of(frame, art), byColors.get(art.colors()));
    while (alike != null && alike.size() > 1 && homeOf(alike.element()).isPresent()) {
      alike.remove();
    }
    return Optional.ofNullable(alike).map(Deque::element);
  }

  /** A frame that is new to the clip {@code home}, with what its art had in another. */
  Frame onto(Clip home, Frame frame, SourceArt art) {
    Optional<Stray> found = find(frame, art);
    found.ifPresent(stray -> homes.putIfAbsent(stray.frame(), home));
    return found.map(stray -> stray.onto(home, frame, art)).orElse(frame);
  }

  /** A new animation's clip. One that is split from a clip of ours gets that one's settings. */
  Clip onto(Clip theirs, List<SourceArt> art) {
    Clip home = withInheritedSettings(theirs, art);
    return home.withFrames(
        IntStream.range(0, art.size())
            .mapToObj(i -> onto(home, theirs.frames().get(i), art.get(i)))
            .toList());
  }

  private Clip withInheritedSettings(Clip theirs, List<SourceArt> art) {
    Stray parent = null;
    Point shift = Point.ORIGIN;
    for (int i = 0; i < art.size(); i++) {
      Frame frame = theirs.frames().get(i);
      if (art.get(i).bounds().isEmpty()) {
        continue;
      }
      Stray stray = find(frame, art.get(i)).orElse(null);
      if (stray == null
          || (parent != null && !stray.link().animation().equals(parent.link().animation()))) {
        return theirs;
      }
      if (parent == null) {
        parent = stray;
        shift = stray.shiftTo(frame, art.get(i));
      }
    }
    return parent == null
        ? theirs
        : ClipMerge.withOurSettings(parent.link(), theirs, shift).withName(theirs.name());
  }

  Optional<Clip> homeOf(Stray stray) {
    return Optional.ofNullable(homes.get(stray.frame()));
  }
}
