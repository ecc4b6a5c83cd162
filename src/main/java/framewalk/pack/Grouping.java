package framewalk.pack;

import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which artworks of a family show one character, from their names and their pixels. */
final class Grouping {
  /** Likeness in colour: two things from one pack, two actions of a character, and beyond doubt. */
  private static final double RELATED = 0.45;

  private static final double ALIKE = 0.6;
  private static final double SAME = 0.8;

  private final ArtName folder;
  private final List<ArtGroup> groups = new ArrayList<>();

  private Grouping(ArtName folder) {
    this.folder = folder;
  }

  static List<ArtGroup> of(List<SeenArt> family, ArtName folder) {
    Grouping grouping = new Grouping(folder);
    bySubject(family.stream().filter(art -> !art.art().isPreview())).forEach(grouping::addSubject);
    grouping.joinStrays();
    grouping.joinUnknownActions();
    bySubject(family.stream().filter(art -> art.art().isPreview())).forEach(grouping::addPreviews);
    return grouping.groups;
  }

  private static Collection<List<SeenArt>> bySubject(Stream<SeenArt> arts) {
    return arts.collect(
            Collectors.groupingBy(
                art -> art.name().subject(), LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** Hit, Slash and Spin with no idle or walk beside them may be three effects. */
  private void addSubject(List<SeenArt> arts) {
    ArtGroup whole = new ArtGroup(arts);
    if (!whole.name().subject().isEmpty() || whole.has(WordKind.GAIT) || whole.actionCount() < 2) {
      groups.add(whole);
      return;
    }
    List<ArtGroup> parts = new ArrayList<>();
    for (SeenArt art : arts) {
      ArtGroup one = new ArtGroup(List.of(art));
      parts.stream()
          .filter(
              part ->
                  folder.endsAs(WordKind.CATEGORY) ? looksTheSame(part, one) : isRelated(part, one))
          .findFirst()
          .ifPresentOrElse(part -> part.addActions(one), () -> parts.add(one));
    }
    groups.addAll(parts);
  }

  private static boolean isRelated(ArtGroup one, ArtGroup other) {
    return one.sharesFrameSize(other) || one.colorsLike(other) >= RELATED;
  }

  private static boolean looksTheSame(ArtGroup one, ArtGroup other) {
    return one.sharesFrameSize(other)
        && one.colorsLike(other) >= SAME
        && one.shapeLike(other) >= SAME;
  }

  /** Offers each subject to the character whose name starts its own, or else to the main one. */
  private void joinStrays() {
    List<ArtGroup> hosts =
        new ArrayList<>(groups.stream().filter(each -> each.actionCount() > 0).toList());
    Optional<ArtGroup> main = mainOf(hosts).or(() -> mainOf(groups));
    List<ArtGroup> longestFirst = new ArrayList<>(groups);
    longestFirst.sort(Comparator.comparingInt(each -> -each.name().subject().size()));
    for (ArtGroup stray : longestFirst) {
      Cancellation.stopIfInterrupted();
      Optional<ArtGroup> host =
          hosts.stream()
              .filter(each -> extendsName(stray, each))
              .max(Comparator.comparingInt(each -> each.name().subject().size()))
              .or(() -> main.filter(each -> !each.equals(stray) && groups.contains(each)));
      if (host.isPresent() && !main.equals(Optional.of(stray)) && join(host.get(), stray)) {
        groups.remove(stray);
        hosts.remove(stray);
      }
    }
  }

  /** The character that a folder is about: the one with no name of its own, or the only one. */
  private Optional<ArtGroup> mainOf(List<ArtGroup> candidates) {
    List<ArtGroup> moving =
        candidates.stream().filter(each -> moves(each) || each.actionCount() > 1).toList();
    List<ArtGroup> characters = moving.stream().filter(each -> each.actionCount() > 1).toList();
    return moving.stream()
        .filter(each -> each.name().subject().isEmpty())
        .max(Comparator.comparingLong(ArtGroup::actionCount))
        .or(() -> only(characters))
        .or(() -> only(moving));
  }

  private static Optional<ArtGroup> only(List<ArtGroup> all) {
    return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
  }

  private boolean moves(ArtGroup group) {
    return group.arts().anyMatch(art -> art.moves(folder));
  }

  private static boolean extendsName(ArtGroup longer, ArtGroup shorter) {
    List<String> start = shorter.name().subject();
    List<String> whole = longer.name().subject();
    return !start.isEmpty()
        && whole.size() > start.size()
        && whole.subList(0, start.size()).equals(start);
  }

  /** Adds the stray to the host if it belongs there, and says whether it did. */
  private boolean join(ArtGroup host, ArtGroup stray) {
    boolean namesAgree = host.name().subject().isEmpty() || extendsName(stray, host);
    if (isExtra(host, stray)) {
      host.addExtras(stray);
    } else if (stray.has(WordKind.GAIT) && host.has(WordKind.GAIT)) {
      return joinCharacter(host, stray);
    } else if (host.actionCount() > 0
        && isAction(host, stray)
        && (namesAgree || looksTheSame(host, stray))) {
      host.addActions(stray);
    } else {
      return false;
    }
    return true;
  }

  /** A portrait, or one more sheet of the whole character such as {@code sprite-sheet-b}. */
  private static boolean isExtra(ArtGroup host, ArtGroup stray) {
    ArtName rest =
        stray.name().withSubjectWords(word -> !host.name().subject().contains(word.key()));
    if (stray.actionCount() > 0
        || stray.arts().anyMatch(art -> art.art().form() == Artwork.Form.CLIP_FILE)) {
      return false;
    }
    boolean portrait =
        rest.has(WordKind.PORTRAIT)
            && rest.withSubjectWords(word -> word.kind() != WordKind.PORTRAIT).isVague();
    boolean sheet =
        host.actionCount() > 1
            && rest.subjectWords().stream().allMatch(Word::isTag)
            && stray.arts().allMatch(art -> art.looks().clipCount() > 1);
    boolean repeats =
        host.actionCount() > 1
            && stray.arts().allMatch(art -> art.looks().clipCount() > 1)
            && host.colorsLike(stray) > 0.97
            && host.shapeLike(stray) > 0.97;
    return portrait || sheet || repeats;
  }

  /** Both have an idle or a walk, so only the same art makes them one: stored twice, or armed. */
  private static boolean joinCharacter(ArtGroup host, ArtGroup stray) {
    boolean hostIsNameless = host.name().subject().isEmpty();
    Set<String> hostForms = formsOf(host);
    if (hostIsNameless
        && Collections.disjoint(hostForms, formsOf(stray))
        && host.colorsLike(stray) >= SAME) {
      host.addCopies(stray);
      return true;
    }
    // Orc_Run_Axe is the orc. Orc_Chief_Run is another, unless that is all there is of him.
    boolean namesAStance =
        !stray.name().after().isEmpty() || (stray.actionCount() == 1 && host.actionCount() > 2);
    boolean isStance =
        (hostIsNameless || (extendsName(stray, host) && namesAStance))
            && !stray
                .name()
                .withSubjectWords(word -> !host.name().subject().contains(word.key()))
                .isVague()
            && host.sharesFrameSize(stray)
            && host.colorsLike(stray) >= (stray.actionCount() > 1 ? SAME : ALIKE);
    if (isStance) {
      host.addActions(stray);
    }
    return isStance;
  }

  private static Set<String> formsOf(ArtGroup group) {
    return group
        .arts()
        .map(art -> art.art().form() + " " + art.looks().isTimed())
        .collect(Collectors.toSet());
  }

  private boolean isAction(ArtGroup host, ArtGroup stray) {
    boolean sameSize = host.sharesFrameSize(stray);
    double colors = host.colorsLike(stray);
    if (stray.name().endsAs(WordKind.EFFECT) || stray.name().endsAs(WordKind.CATEGORY)) {
      return sameSize && colors >= RELATED;
    }
    if (stray.arts().anyMatch(art -> art.name().acts())) {
      return colors >= (sameSize ? RELATED / 2 : RELATED);
    }
    if (!host.has(WordKind.GAIT) && host.actionCount() < 2) {
      return looksTheSame(host, stray);
    }
    return sameSize
        ? colors >= (moves(stray) ? RELATED : ALIKE)
        : colors >= SAME && host.shapeLike(stray) >= ALIKE;
  }

  /** Strips with no word that we know are one character if they all show the same figure. */
  private void joinUnknownActions() {
    List<ArtGroup> moving = groups.stream().filter(this::moves).toList();
    long names =
        moving.stream()
            .map(each -> each.name().withSubjectWords(word -> !word.isTag()).subject())
            .distinct()
            .count();
    if (names < 2
        || folder.endsAs(WordKind.CATEGORY)
        || moving.stream()
            .anyMatch(
                each ->
                    each.actionCount() > 1
                        || each.arts().anyMatch(art -> art.looks().clipCount() > 1))) {
      return;
    }
    ArtGroup first = moving.get(0);
    long alike = moving.stream().filter(each -> isSameFigure(first, each)).count();
    if (2 * alike > moving.size()) {
      ArtGroup whole = ArtGroup.nameless(first);
      int place = groups.indexOf(first);
      groups.remove(place);
      for (ArtGroup other : List.copyOf(groups)) {
        if (whole.sharesFrameSize(other) && whole.colorsLike(other) >= ALIKE) {
          whole.addActions(other);
          groups.remove(other);
        }
      }
      groups.add(Math.min(place, groups.size()), whole);
    }
  }

  /** In another pose, so the outlines need not be very like. */
  private static boolean isSameFigure(ArtGroup one, ArtGroup other) {
    return one.sharesFrameSize(other)
        && one.colorsLike(other) >= (ALIKE + SAME) / 2
        && one.shapeLike(other) >= RELATED;
  }

  /** Previews go with what they show. Those of something that is not here are a card themselves. */
  private void addPreviews(List<SeenArt> arts) {
    ArtGroup previews = new ArtGroup(arts);
    List<ArtGroup> moving = groups.stream().filter(this::moves).toList();
    groups.stream()
        .filter(each -> each.name().subject().equals(previews.name().subject()))
        .findFirst()
        .or(
            () ->
                only(moving)
                    .filter(each -> previews.name().isVague() || each.name().subject().isEmpty()))
        .ifPresentOrElse(host -> host.addExtras(previews), () -> groups.add(previews));
  }
}
