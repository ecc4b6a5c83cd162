package framewalk.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses which of a character's artworks give its clips, so that each action is listed once. */
final class CardPlanner {
  /** Of the same action stored twice, the first in this order is used. */
  private static final Comparator<ArtGroup.Member> BEST_FIRST =
      Comparator.comparing((ArtGroup.Member member) -> member.seen().looks().filledShare() > 0.5)
          .thenComparing(member -> member.seen().isGif())
          .thenComparing(member -> member.seen().name().has(WordKind.VARIANT))
          .thenComparing(member -> !member.seen().looks().isTimed())
          .thenComparing(member -> member.seen().art().form() != Artwork.Form.FRAMES)
          .thenComparing(member -> member.seen().looks().frameSize().height());

  private final ArtGroup group;
  private final ArtName folder;

  CardPlanner(ArtGroup group, ArtName folder) {
    this.group = group;
    this.folder = folder;
  }

  List<CardPlan> cards() {
    List<ArtGroup.Member> saved = those(group.members(), CardPlanner::isClipFile);
    List<ArtGroup.Member> rest = those(group.members(), member -> !isClipFile(member));
    List<ArtGroup.Member> used = toUse(rest);
    List<CardPlan> cards = new ArrayList<>();
    // A clip file of most of the character is the character, even when a strip is added later.
    boolean savedWhole = !saved.isEmpty() && saved.get(0).seen().looks().clipCount() >= used.size();
    for (ArtGroup.Member file : saved) {
      cards.add(
          card(
              List.of(file),
              savedWhole && cards.isEmpty() ? spareBeside(List.of(), rest) : List.of()));
    }
    if (!savedWhole && !used.isEmpty()) {
      cards.add(card(used, spareBeside(used, rest)));
    } else if (!savedWhole) {
      spareBeside(List.of(), rest)
          .forEach(art -> cards.add(new CardPlan(art.name(), Map.of(art, ""), List.of(), false)));
    }
    return cards;
  }

  private static boolean isClipFile(ArtGroup.Member member) {
    return member.seen().art().form() == Artwork.Form.CLIP_FILE;
  }

  private CardPlan card(List<ArtGroup.Member> used, List<Artwork> spare) {
    Map<Artwork, String> clips = new LinkedHashMap<>();
    long plainNames = used.stream().map(CardPlanner::withoutOrdinal).distinct().count();
    for (ArtGroup.Member member : used) {
      clips.put(
          member.seen().art(),
          plainNames == used.size() ? withoutOrdinal(member) : member.clipName());
    }
    return new CardPlan(group.name(), clips, spare, true);
  }

  /** The number of {@code 05-Ground} only puts the folders in order. */
  private static String withoutOrdinal(ArtGroup.Member member) {
    return member.seen().art().folderName().text().isEmpty()
        ? member.clipName()
        : member.clipName().replaceFirst("^\\d+[-_ .](?=\\p{L})", "");
  }

  private List<Artwork> spareBeside(List<ArtGroup.Member> used, List<ArtGroup.Member> all) {
    Set<ArtGroup.Member> taken = Set.copyOf(used);
    return Stream.concat(
            all.stream()
                .filter(member -> !taken.contains(member))
                .map(member -> member.seen().art()),
            group.extras().stream())
        .toList();
  }

  /** None, if the group is only still pictures. */
  private List<ArtGroup.Member> toUse(List<ArtGroup.Member> all) {
    if (those(all, this::moves).isEmpty()) {
      // A character may be one picture for each pose.
      boolean poses =
          all.size() > 1 && all.stream().anyMatch(member -> member.seen().name().acts());
      return poses ? bestOfEach(all) : List.of();
    }
    List<ArtGroup.Member> actions =
        withoutStrayGifs(bestOfEach(those(all, member -> !member.clipName().isEmpty())));
    Optional<ArtGroup.Member> whole =
        all.stream().filter(member -> member.clipName().isEmpty() && moves(member)).min(BEST_FIRST);
    if (whole.isEmpty() || actions.isEmpty()) {
      return whole.map(List::of).orElse(actions);
    }
    Appearance sheet = whole.get().seen().looks();
    if (sheet.isTimed() && sheet.clipCount() > 1 && sheet.clipCount() >= actions.size()) {
      return List.of(whole.get());
    }
    int frames = actions.stream().mapToInt(member -> frameCount(member.seen())).sum();
    boolean repeated =
        sheet.clipCount() > 1
            ? 2 * frames > sheet.frameCount()
            : actions.size() > 1 && hasGait(actions);
    return repeated || whole.get().seen().isGif()
        ? actions
        : Stream.concat(whole.stream(), actions.stream().filter(member -> !member.seen().isGif()))
            .toList();
  }

  private static boolean hasGait(List<ArtGroup.Member> members) {
    return members.stream().anyMatch(member -> member.seen().name().has(WordKind.GAIT));
  }

  private static int frameCount(SeenArt seen) {
    return seen.art().form() == Artwork.Form.FRAMES
        ? seen.art().files().size()
        : seen.looks().frameCount();
  }

  private boolean moves(ArtGroup.Member member) {
    return member.seen().moves(folder);
  }

  private static List<ArtGroup.Member> bestOfEach(List<ArtGroup.Member> members) {
    Map<String, ArtGroup.Member> best = new LinkedHashMap<>();
    members.forEach(member -> best.merge(member.key(), member, BinaryOperator.minBy(BEST_FIRST)));
    return List.copyOf(best.values());
  }

  /**
   * Beside sheets or frames, GIFs are there to be looked at, and are often named or sized
   * otherwise.
   */
  private static List<ArtGroup.Member> withoutStrayGifs(List<ArtGroup.Member> members) {
    List<ArtGroup.Member> others = those(members, member -> !member.seen().isGif());
    return 2 * others.size() >= members.size() ? others : members;
  }

  private static List<ArtGroup.Member> those(
      List<ArtGroup.Member> members, Predicate<ArtGroup.Member> wanted) {
    return members.stream().filter(wanted).toList();
  }
}
