package framewalk.reimport;

import framewalk.model.Clip;
import framewalk.model.Frame;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What was added here to frames that have left their animation, for any other that gains them. */
final class Strays {
  /** {@code dress} puts the frame's additions on another of the same art. */
  record Stray(Art art, UnaryOperator<Frame> dress) {}

  private final Map<Art, Stray> byArt = new HashMap<>();
  private final Set<Art> taken = new HashSet<>();

  /** A blank or unreadable frame is like any other, and so cannot be known again. */
  void add(Stray stray) {
    if (!stray.art().bounds().isEmpty()) {
      byArt.putIfAbsent(stray.art(), stray);
    }
  }

  /** A frame that is new to its animation, with what its art had in another. */
  Frame onto(Frame frame, Art art) {
    Stray stray = byArt.get(art);
    if (stray == null) {
      return frame;
    }
    taken.add(art);
    return stray.dress().apply(frame);
  }

  Clip onto(Clip clip, List<Art> art) {
    return clip.withFrames(
        IntStream.range(0, art.size())
            .mapToObj(i -> onto(clip.frames().get(i), art.get(i)))
            .toList());
  }

  boolean isHomeless(Stray stray) {
    return !taken.contains(stray.art());
  }
}
