package framewalk.reimport;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Finds what each animation of a source is called now. */
final class Renames {
  private Renames() {}

  /**
   * A name is trusted unless the art contradicts it.
   *
   * @param known the names that the source had before, those of clips deleted here too
   * @return each old name's new one; none for an animation that is gone
   */
  static Map<String, String> of(
      Map<String, Baseline> before, Map<String, Baseline> after, Set<String> known) {
    Map<String, String> renames = new HashMap<>();
    Map<String, Baseline> free = new LinkedHashMap<>(after);
    free.keySet().removeIf(name -> known.contains(name) && !before.containsKey(name));
    Function<Baseline.Entry, String> art = entry -> entry.art().colors();
    claimSameNames(before, free, renames, (was, is) -> shared(was, is, art) > 0);
    claimMostAlike(before, free, renames, art);
    claimSameNames(before, free, renames, (was, is) -> true);
    claimMostAlike(before, free, renames, entry -> entry.art().shape());
    claimMostAlike(before, free, renames, Baseline.Entry::location);
    return renames;
  }

  /**
   * Takes back each rename to a guessed clip that is only another grouping of frames which are all
   * where they were.
   */
  static void dropRegroupings(
      Map<String, String> renames,
      Map<String, Baseline> before,
      Map<String, Baseline> after,
      Set<String> guessed) {
    Function<Baseline.Entry, String> key = entry -> entry.location() + " " + entry.art().colors();
    Set<String> present = new HashSet<>();
    after.values().forEach(is -> present.addAll(keysOf(is, key)));
    before.forEach(
        (name, was) -> {
          String next = renames.getOrDefault(name, name);
          if (!next.equals(name)
              && guessed.contains(next)
              && present.containsAll(keysOf(was, key))
              && !keysOf(requireNonNull(after.get(next)), key).equals(keysOf(was, key))) {
            renames.remove(name);
          }
        });
  }

  /**
   * For pasted clips, which do not know the source's other names: only the same art is a rename.
   */
  static Map<String, String> ofCopies(Map<String, Baseline> before, Map<String, Baseline> after) {
    Map<String, String> renames = new HashMap<>();
    Map<String, Baseline> free = new LinkedHashMap<>(after);
    claimSameNames(before, free, renames, (was, is) -> true);
    claimMostAlike(before, free, renames, entry -> entry.art().colors());
    return renames;
  }

  private static void claimSameNames(
      Map<String, Baseline> before,
      Map<String, Baseline> free,
      Map<String, String> renames,
      BiPredicate<Baseline, Baseline> agrees) {
    before.forEach(
        (name, was) -> {
          Baseline is = free.get(name);
          if (!renames.containsKey(name) && is != null && agrees.test(was, is)) {
            renames.put(name, name);
            free.remove(name);
          }
        });
  }

  /** An animation that has at least half of an old one's frames is that one. */
  private static void claimMostAlike(
      Map<String, Baseline> before,
      Map<String, Baseline> free,
      Map<String, String> renames,
      Function<Baseline.Entry, String> key) {
    Map<String, Set<String>> owners = new HashMap<>();
    free.forEach(
        (name, is) ->
            keysOf(is, key)
                .forEach(
                    each -> owners.computeIfAbsent(each, k -> new LinkedHashSet<>()).add(name)));
    before.forEach(
        (name, was) -> {
          Set<String> keys = renames.containsKey(name) ? Set.of() : keysOf(was, key);
          Map<String, Integer> votes = new LinkedHashMap<>();
          keys.forEach(
              each ->
                  owners
                      .getOrDefault(each, Set.of())
                      .forEach(owner -> votes.merge(owner, 1, Integer::sum)));
          votes.entrySet().stream()
              .filter(vote -> free.containsKey(vote.getKey()) && 2 * vote.getValue() >= keys.size())
              .max(
                  Map.Entry.<String, Integer>comparingByValue()
                      .thenComparing(
                          vote -> -requireNonNull(free.get(vote.getKey())).frames().size()))
              .ifPresent(
                  vote -> {
                    renames.put(name, vote.getKey());
                    free.remove(vote.getKey());
                  });
        });
  }

  private static long shared(Baseline one, Baseline other, Function<Baseline.Entry, String> key) {
    return keysOf(one, key).stream().filter(keysOf(other, key)::contains).count();
  }

  private static Set<String> keysOf(Baseline clip, Function<Baseline.Entry, String> key) {
    Set<String> keys = new LinkedHashSet<>(clip.frames().stream().map(key).toList());
    keys.remove(SourceArt.UNKNOWN.colors());
    return keys;
  }
}
