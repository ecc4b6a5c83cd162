package framewalk.session.pack;

import framewalk.formats.read.SourceFile;
import framewalk.pack.ArtName;
import framewalk.pack.Artwork;
import framewalk.pack.CardPlan;
import framewalk.pack.WordKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the cards of one family are called, and under which folder they are shown. */
final class CardNames {
  /** A character and its projectiles. A folder with more that moves is a group. */
  private static final int MOST_IN_A_CHARACTER = 6;

  private final Place place;
  private final String folder;
  private final @Nullable CardPlan own;

  CardNames(FamilyStep step, List<CardPlan> cards) {
    place = step.place();
    List<CardPlan> animated = cards.stream().filter(CardPlan::animated).toList();
    List<CardPlan> nameless =
        animated.stream().filter(card -> card.name().subject().isEmpty()).toList();
    boolean alone = step.share() == FamilyStep.Share.ALL;
    if (alone
        && animated.size() == 1
        && namesOneThing(place)
        && (cards.size() == 1 || animated.get(0).used().size() > 1)) {
      own = animated.get(0);
    } else {
      boolean amongOthers = !alone || animated.size() > 1;
      own =
          nameless.size() == 1 && !(amongOthers && isNamedForAnAction(nameless.get(0)))
              ? nameless.get(0)
              : null;
    }
    boolean isCharacter = own != null && (own.used().size() > 1 || (alone && cards.size() == 1));
    folder = isCharacter && animated.size() <= MOST_IN_A_CHARACTER ? place.above() : place.path();
  }

  /** {@code Fruits/Collected} and {@code Enemies/fly_dead} are not what their folders name. */
  private boolean isNamedForAnAction(CardPlan card) {
    List<ArtName> names = card.used().keySet().stream().map(Artwork::name).toList();
    return names.stream().allMatch(ArtName::acts)
        && names.stream().map(ArtName::firstWord).distinct().count() == 1
        && (!namesOneThing(place) || names.stream().noneMatch(name -> name.has(WordKind.GAIT)));
  }

  private static boolean namesOneThing(Place place) {
    return !place.path().isEmpty()
        && !place.artName().endsAs(WordKind.CATEGORY)
        && !place.artName().endsAs(WordKind.SCENERY);
  }

  /** A character's own folder is no group: it and its projectiles are shown in the folder above. */
  String folder() {
    return folder;
  }

  String nameOf(CardPlan card) {
    if (card.equals(own)) {
      return place.title();
    }
    Artwork first = card.used().keySet().iterator().next();
    String name = card.used().size() == 1 ? first.name().text() : card.name().title();
    name = name.isEmpty() ? first.name().text() : name;
    name = name.isEmpty() ? SourceFile.wholeStemOf(first.file()) : name;
    return folder().equals(place.path()) ? name : place.title() + " " + name;
  }
}
