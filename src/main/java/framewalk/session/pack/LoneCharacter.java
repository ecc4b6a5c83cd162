package framewalk.session.pack;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Tells a folder that is one character, and opens directly, from a pack. */
public final class LoneCharacter {
  /** A folder with more is a pack, which is known without reading the rest. */
  private static final int MOST_STEPS = 24;

  private static final int MOST_OTHERS = 4;

  private LoneCharacter() {}

  /**
   * The folder's one animated entry, if it has no other and at most four stills. It stops at the
   * first sign of a pack, so it takes about as long as opening a character or two. Slow.
   */
  public static Optional<PackEntry> in(Path folder) {
    Claims claims = new Claims();
    Deque<ScanStep> steps =
        new ArrayDeque<>(List.of(FolderStep.of(folder.toAbsolutePath().normalize())));
    List<PackEntry> animated = new ArrayList<>();
    int others = 0;
    for (int done = 0; !steps.isEmpty(); done++) {
      if (done + steps.size() > MOST_STEPS || animated.size() > 1 || others > MOST_OTHERS) {
        return Optional.empty();
      }
      ScanStep.Outcome outcome = steps.remove().run(claims);
      steps.addAll(outcome.next());
      outcome.entries().stream()
          .filter(entry -> entry.kind() == PackEntry.Kind.ANIMATED)
          .forEach(animated::add);
      others +=
          (int)
              outcome.entries().stream()
                  .filter(entry -> entry.kind() != PackEntry.Kind.ANIMATED)
                  .count();
    }
    return animated.size() == 1 && others <= MOST_OTHERS
        ? Optional.of(animated.get(0))
        : Optional.empty();
  }
}
