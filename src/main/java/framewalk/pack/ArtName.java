package framewalk.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The name of a file or a folder, taken apart: {@code Imp_Run_left (32x32)} has the subject "Imp"
 * and the action "Run_left".
 *
 * @param before the words of the subject that come before the action
 * @param after those that come after it, as in {@code run_imp} or {@code Attack_Spear}
 * @param marks the kinds of the words that were dropped: wrappers, variants and previews
 */
public record ArtName(List<Word> before, List<Word> action, List<Word> after, Set<WordKind> marks) {
  public static final ArtName NONE = new ArtName(List.of(), List.of(), List.of(), Set.of());

  private static final Set<WordKind> DROPPED =
      Set.of(WordKind.WRAPPER, WordKind.VARIANT, WordKind.PREVIEW);
  private static final Set<WordKind> DOING =
      Set.of(WordKind.GAIT, WordKind.ACTION, WordKind.STATE, WordKind.DIRECTION);

  /** Reads a name in a folder. The folder's own name is no part of the subject. */
  public static ArtName of(String text, String folderName) {
    List<Word> all = Word.allIn(text);
    List<Word> words = withoutStart(kept(all), kept(Word.allIn(folderName)));
    Set<WordKind> marks =
        IntStream.range(0, all.size())
            .filter(i -> isDropped(all, i))
            .mapToObj(i -> all.get(i).kind())
            .collect(Collectors.toSet());
    int last = lastIndex(words, WordKind::isAction);
    last = last >= 0 ? last : lastIndex(words, DOING::contains);
    if (last < 0) {
      return new ArtName(words, List.of(), List.of(), marks);
    }
    int start = last;
    while (start > 0 && leadsAction(words, start - 1)) {
      start--;
    }
    Map<Boolean, List<Word>> rest =
        words.subList(start, words.size()).stream()
            .collect(Collectors.partitioningBy(ArtName::followsAction));
    return new ArtName(
        words.subList(0, start),
        requireNonNull(rest.get(true)),
        requireNonNull(rest.get(false)),
        marks);
  }

  private static List<Word> kept(List<Word> words) {
    return IntStream.range(0, words.size())
        .filter(i -> !isDropped(words, i))
        .mapToObj(words::get)
        .toList();
  }

  /** The shadow of Shadow Demon is part of its name. */
  private static boolean isDropped(List<Word> words, int index) {
    Word word = words.get(index);
    boolean startsName =
        index == 0
            && word.key().equals("shadow")
            && words.size() > 1
            && words.get(1).kind() == WordKind.NAME;
    return DROPPED.contains(word.kind()) && !startsName;
  }

  /** {@code HeroKnight_Run} starts with {@code Hero Knight}, and with {@code 2 Hero Knight}. */
  private static List<Word> withoutStart(List<Word> words, List<Word> start) {
    List<Word> unnumbered =
        start.stream().dropWhile(word -> word.kind() == WordKind.NUMBER).toList();
    for (int count = words.size(); count > 0; count--) {
      String key = String.join("", Word.keysOf(words.subList(0, count)));
      if (key.equals(String.join("", Word.keysOf(start)))
          || key.equals(String.join("", Word.keysOf(unnumbered)))) {
        return words.subList(count, words.size());
      }
    }
    return words;
  }

  private static int lastIndex(List<Word> words, Predicate<WordKind> wanted) {
    int index = words.size() - 1;
    while (index >= 0 && !wanted.test(words.get(index).kind())) {
      index--;
    }
    return index;
  }

  /** A letter at the start is a direction, as in {@code D_Walk}. */
  private static boolean leadsAction(List<Word> words, int index) {
    Word word = words.get(index);
    return DOING.contains(word.kind())
        || word.kind() == WordKind.MODIFIER
        || (index == 0 && word.isLetter() && "dulrnsew".contains(word.key()));
  }

  private static boolean followsAction(Word word) {
    return DOING.contains(word.kind())
        || word.kind() == WordKind.MODIFIER
        || word.kind() == WordKind.NUMBER
        || word.isLetter();
  }

  /** This name, for something in a folder of that name. What both say is said once. */
  public ArtName inside(ArtName folder) {
    Set<String> said = new HashSet<>(Word.keysOf(folder.words()));
    boolean numbersAnAction =
        !folder.action.isEmpty()
            && action.isEmpty()
            && before.stream().allMatch(ArtName::followsAction);
    return new ArtName(
        joined(folder.before, numbersAnAction ? List.of() : before, said),
        joined(folder.action, numbersAnAction ? before : action, said),
        joined(folder.after, after, said),
        Stream.concat(marks.stream(), folder.marks.stream()).collect(Collectors.toSet()));
  }

  private static List<Word> joined(List<Word> first, List<Word> second, Set<String> said) {
    List<Word> all = new ArrayList<>(first);
    for (Word word : second) {
      if (!said.contains(word.key())) {
        all.add(all.size() == first.size() && !said.isEmpty() ? word.after("_") : word);
      }
    }
    return all;
  }

  private List<Word> words() {
    return Stream.of(before, action, after).flatMap(List::stream).toList();
  }

  List<Word> subjectWords() {
    return Stream.concat(before.stream(), after.stream()).toList();
  }

  /** Who or what is shown, as words to compare. It is empty for the folder's own character. */
  public List<String> subject() {
    return Word.keysOf(subjectWords());
  }

  /** The subject as it is written. */
  public String title() {
    return Word.textOf(subjectWords());
  }

  /** The subject and the action as they are written. */
  public String text() {
    return Word.textOf(words());
  }

  /** In lower case; empty if it has none. */
  public String firstWord() {
    return words().stream().findFirst().map(Word::key).orElse("");
  }

  /** What to call its clip, in a character with this subject. */
  String clipName(List<String> character) {
    List<String> left = new ArrayList<>(character);
    return Word.textOf(
        words().stream()
            .filter(word -> action.contains(word) || !left.remove(word.key()))
            .toList());
  }

  String actionKey() {
    return String.join("", Word.keysOf(action));
  }

  /** Whether it names something that a character does. A state or a direction is not enough. */
  public boolean acts() {
    return has(WordKind.GAIT) || has(WordKind.ACTION);
  }

  public boolean has(WordKind kind) {
    return marks.contains(kind) || words().stream().anyMatch(word -> word.kind() == kind);
  }

  boolean namesAnEffect() {
    return endsAs(WordKind.EFFECT) || words().stream().anyMatch(Word::standsForEffects);
  }

  /** Whether the subject is only numbers, letters, colours and words such as "enemy". */
  public boolean isVague() {
    return subjectWords().stream()
        .allMatch(word -> word.isTag() || word.kind() == WordKind.CATEGORY);
  }

  /**
   * Whether the subject's last true word is of this kind: {@code Sky Layer 2}, not {@code Tile
   * Golem}.
   */
  public boolean endsAs(WordKind kind) {
    return subjectWords().stream()
        .filter(word -> !word.isTag())
        .reduce((first, second) -> second)
        .filter(word -> word.kind() == kind)
        .isPresent();
  }

  ArtName withSubjectWords(Predicate<Word> kept) {
    return new ArtName(
        before.stream().filter(kept).toList(), action, after.stream().filter(kept).toList(), marks);
  }

  ArtName withoutNumbers() {
    return withSubjectWords(word -> word.kind() != WordKind.NUMBER);
  }

  public ArtName withoutSubject() {
    return withSubjectWords(word -> false);
  }

  ArtName withoutAction() {
    return new ArtName(before, List.of(), after, marks);
  }
}
