package framewalk.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/** The artworks that are thought to show one character, while a family is being grouped. */
final class ArtGroup {
  /** Enough to compare with, however many actions a character has. */
  private static final int MOST_COMPARED = 12;

  /** An artwork, and what its clip would be called. That is empty for a sheet of all actions. */
  record Member(SeenArt seen, String clipName) {
    String key() {
      return String.join("", Word.keysOf(Word.allIn(clipName)));
    }
  }

  private final ArtName name;
  private final List<Member> members = new ArrayList<>();
  private final List<Artwork> extras = new ArrayList<>();

  /** Of artworks with one subject. */
  ArtGroup(List<SeenArt> arts) {
    this(arts.get(0).name(), arts);
  }

  /** The same artworks as actions of the folder's own character. */
  static ArtGroup nameless(ArtGroup group) {
    ArtGroup nameless = new ArtGroup(ArtName.NONE, List.of());
    nameless.addActions(group);
    return nameless;
  }

  private ArtGroup(ArtName name, List<SeenArt> arts) {
    this.name = name;
    arts.forEach(art -> members.add(new Member(art, art.name().clipName(name.subject()))));
  }

  ArtName name() {
    return name;
  }

  List<Member> members() {
    return members;
  }

  /** Files that go with it and give no clip, such as its portrait. */
  List<Artwork> extras() {
    return extras;
  }

  Stream<SeenArt> arts() {
    return members.stream().map(Member::seen);
  }

  boolean has(WordKind kind) {
    return arts().anyMatch(art -> art.name().has(kind));
  }

  long actionCount() {
    return arts()
        .map(art -> art.name().actionKey())
        .filter(key -> !key.isEmpty())
        .distinct()
        .count();
  }

  /** Takes the other's artworks as further actions. */
  void addActions(ArtGroup other) {
    other.arts().forEach(art -> members.add(new Member(art, art.name().clipName(name.subject()))));
    extras.addAll(other.extras);
  }

  /** Takes the other's artworks as its own actions, stored under another name. */
  void addCopies(ArtGroup other) {
    members.addAll(other.members);
    extras.addAll(other.extras);
  }

  void addExtras(ArtGroup other) {
    other.arts().forEach(art -> extras.add(art.art()));
    extras.addAll(other.extras);
  }

  double colorsLike(ArtGroup other) {
    return best(other, Appearance::colorsLike);
  }

  double shapeLike(ArtGroup other) {
    return best(other, Appearance::shapeLike);
  }

  /** By height alone, since the width of a short strip's frames is often in doubt. */
  boolean sharesFrameSize(ArtGroup other) {
    return best(other, (one, two) -> one.frameSize().height() == two.frameSize().height() ? 1 : 0)
        > 0;
  }

  private double best(ArtGroup other, ToDoubleBiFunction<Appearance, Appearance> measure) {
    return arts()
        .limit(MOST_COMPARED)
        .flatMapToDouble(
            mine ->
                other
                    .arts()
                    .limit(MOST_COMPARED)
                    .mapToDouble(theirs -> measure.applyAsDouble(mine.looks(), theirs.looks())))
        .max()
        .orElse(0);
  }
}
