package framewalk.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sorts a folder's artworks by name into families: those that may belong together. No card has
 * files from two families, so each can be read by itself.
 */
public final class Families {
  /** Among more things than this, a name that is like no other is not looked into. */
  private static final int MOST_STRANGERS = 16;

  private Families() {}

  /** The families, in the order of their first artworks. */
  public static List<List<Artwork>> of(List<Artwork> given) {
    List<Artwork> artworks = withPreviewsMatched(withoutOrdinals(given));
    Map<List<String>, Set<String>> actions = new HashMap<>();
    for (Artwork art : artworks) {
      if (!art.name().action().isEmpty() && !art.isPreview()) {
        actions
            .computeIfAbsent(art.name().subject(), first -> new HashSet<>())
            .add(art.name().actionKey());
      }
    }
    Map<List<String>, List<Artwork>> families = new LinkedHashMap<>();
    for (Artwork art : artworks) {
      families
          .computeIfAbsent(
              rootOf(art.name().subject(), actions.keySet()), first -> new ArrayList<>())
          .add(art);
    }
    long characters =
        families.keySet().stream()
            .filter(root -> actions.getOrDefault(root, Set.of()).size() > 1)
            .count();
    int known = actions.values().stream().mapToInt(Set::size).max().orElse(0);
    boolean mayBeOne = characters <= 1 || actions.containsKey(List.<String>of());
    return mayBeOne && !artworks.isEmpty() && families.size() <= MOST_STRANGERS + 2 * known
        ? List.of(artworks)
        : List.copyOf(families.values());
  }

  /** The shortest start of a subject that has actions of its own. */
  private static List<String> rootOf(List<String> subject, Set<List<String>> acting) {
    return IntStream.range(1, subject.size())
        .mapToObj(length -> subject.subList(0, length))
        .filter(acting::contains)
        .findFirst()
        .orElse(subject);
  }

  /** {@code 1_idle} and {@code 2_walk} are one character, unless there is a {@code 2_idle} too. */
  private static List<Artwork> withoutOrdinals(List<Artwork> artworks) {
    Map<List<String>, Map<String, List<String>>> doers = new HashMap<>();
    Set<List<String>> numbered = new HashSet<>();
    for (Artwork art : artworks) {
      ArtName name = art.name();
      List<String> plain = name.withoutNumbers().subject();
      if (name.acts() && !art.isPreview()) {
        List<String> other =
            doers
                .computeIfAbsent(plain, first -> new HashMap<>())
                .putIfAbsent(name.actionKey(), name.subject());
        if (other != null && !other.equals(name.subject())) {
          numbered.add(plain);
        }
      }
    }
    return artworks.stream()
        .map(
            art -> {
              ArtName plain = art.name().withoutNumbers();
              Map<String, List<String>> actions = doers.getOrDefault(plain.subject(), Map.of());
              boolean oneNumber =
                  !actions.isEmpty()
                      && Set.copyOf(actions.values()).size() == 1
                      && !plain.subject().isEmpty();
              boolean isOrdinal =
                  (plain.acts() || art.folderName().equals(art.name()))
                      && (art.isPreview() ? plain.subject().isEmpty() : !actions.isEmpty())
                      && !oneNumber
                      && !numbered.contains(plain.subject());
              return isOrdinal ? art.withName(plain) : art;
            })
        .toList();
  }

  /** {@code old-man-1-preview} shows {@code old-man}, if there is no {@code old-man-1}. */
  private static List<Artwork> withPreviewsMatched(List<Artwork> artworks) {
    Set<List<String>> subjects =
        artworks.stream()
            .filter(art -> !art.isPreview())
            .map(art -> art.name().subject())
            .collect(Collectors.toSet());
    return artworks.stream()
        .map(
            art ->
                !subjects.contains(art.name().subject())
                        && subjects.contains(art.name().withoutNumbers().subject())
                    ? art.withName(art.name().withoutNumbers())
                    : art)
        .toList();
  }
}
