package framewalk.edit;

import framewalk.model.Clip;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Hands out names that are not taken: {@code walk}, then {@code walk_2}, {@code walk_3}. */
public final class UniqueNames {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastNumber = new HashMap<>();

  public UniqueNames(List<Clip> existing) {
    existing.forEach(clip -> taken.add(clip.name()));
  }

  public static UniqueNames besides(Collection<String> existing) {
    UniqueNames names = new UniqueNames(List.of());
    names.taken.addAll(existing);
    return names;
  }

  /** The clip, renamed if its name is taken. Its name is taken from then on. */
  public Clip claim(Clip clip) {
    return clip.withName(claimName(clip.name()));
  }

  public String claimName(String wanted) {
    String name = wanted;
    while (!taken.add(name)) {
      name = wanted + "_" + lastNumber.merge(wanted, 2, (last, first) -> last + 1);
    }
    return name;
  }
}
