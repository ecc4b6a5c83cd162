package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.AsepriteLosses;
import framewalk.formats.aseprite.Loss;
import framewalk.formats.aseprite.TagPlayback;
import framewalk.image.ase.AseTag;
import framewalk.model.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a sheet whose runs are tags: split tags, one tag, or names with the tag in them. */
final class TagRuns {
  private static final int UNTAGGED = -1;

  /** A run, the index of its tag, and what else its label says. */
  private record TaggedRun(FrameRun run, int tag, String title) {}

  /** Numbers start from {@code base}, at the sprite's first frame or at each tag's. */
  private record Numbering(int base, boolean perTag) {}

  private final List<AseTag> tags;
  private final List<TaggedRun> runs;
  private final Set<Integer> named;

  private TagRuns(List<AseTag> tags, List<TaggedRun> runs) {
    this.tags = tags;
    this.runs = runs;
    named =
        runs.stream()
            .map(TaggedRun::tag)
            .filter(tag -> tag != UNTAGGED)
            .collect(Collectors.toSet());
  }

  /** Empty if the runs are not tags. */
  static Optional<List<ExportedSprite>> read(
      List<FrameRun> runs, List<AseTag> tags, boolean defaultFormat, AsepriteLosses losses) {
    Optional<List<ExportedSprite>> byName =
        new TagRuns(tags, byName(runs, tags, defaultFormat)).sprites(defaultFormat, losses);
    // Files that have one tag each would fit in order too.
    boolean mayBeFiles =
        runs.stream().map(FrameRun::label).distinct().count() > 1
            && (tags.stream().allMatch(tag -> tag.from() == 0)
                || (defaultFormat && runs.stream().noneMatch(run -> run.label().contains(" #"))));
    if (byName.isPresent() || mayBeFiles || !fitInOrder(runs, tags)) {
      return byName;
    }
    List<TaggedRun> inOrder =
        IntStream.range(0, runs.size()).mapToObj(i -> new TaggedRun(runs.get(i), i, "")).toList();
    return new TagRuns(tags, inOrder).sprites(defaultFormat, losses);
  }

  /** Whether there is a run for each tag, of just its length. */
  static boolean fitInOrder(List<FrameRun> runs, List<AseTag> tags) {
    return runs.size() > 1
        && runs.size() == tags.size()
        && IntStream.range(0, runs.size())
            .allMatch(i -> runs.get(i).last() - runs.get(i).first() + 1 == tags.get(i).length());
  }

  /** Of tags that share a name, each run takes the next. */
  private static List<TaggedRun> byName(
      List<FrameRun> runs, List<AseTag> tags, boolean defaultFormat) {
    Map<String, List<Integer>> byKey =
        IntStream.range(0, tags.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> NameSearch.keyOf(tags.get(i).name())));
    NameSearch search =
        new NameSearch(
            tags.stream().map(AseTag::name).toList(),
            runs.stream()
                .map(FrameRun::label)
                .flatMap(label -> Stream.of(label, withoutLayer(label)))
                .toList());
    List<Optional<NameSearch.Match>> matches =
        runs.stream()
            .map(
                run ->
                    defaultFormat
                        ? afterHash(run.label(), byKey.keySet(), search)
                        : search.in(run.label()))
            .toList();
    // A title may hold a tag's name, and is then the whole label of the frames in no tag.
    Set<String> titles =
        matches.stream()
            .flatMap(Optional::stream)
            .map(match -> NameSearch.keyOf(match.rest()))
            .collect(Collectors.toSet());
    Map<String, Integer> taken = new HashMap<>();
    List<TaggedRun> tagged = new ArrayList<>();
    for (int i = 0; i < runs.size(); i++) {
      FrameRun run = runs.get(i);
      String whole = NameSearch.keyOf(run.label());
      NameSearch.Match match = matches.get(i).orElse(null);
      if (match == null || titles.contains(whole)) {
        tagged.add(new TaggedRun(run, UNTAGGED, whole));
      } else {
        List<Integer> namesakes = byKey.getOrDefault(match.key(), List.of());
        int turn = taken.merge(match.key(), 1, Integer::sum) - 1;
        int tag = namesakes.get(Math.min(turn, namesakes.size() - 1));
        tagged.add(new TaggedRun(run, tag, NameSearch.keyOf(match.rest())));
      }
    }
    return tagged;
  }

  /** A single layer that is not listed stays in the label. */
  private static String withoutLayer(String label) {
    int hash = label.indexOf(") #");
    int open = hash < 0 ? -1 : label.indexOf(" (");
    return open < 0 || open > hash ? label : label.substring(0, open) + label.substring(hash + 1);
  }

  private static Optional<NameSearch.Match> afterHash(
      String label, Set<String> keys, NameSearch search) {
    for (int hash = label.indexOf(" #"); hash >= 0; hash = label.indexOf(" #", hash + 1)) {
      String key = NameSearch.keyOf(label.substring(hash));
      if (keys.contains(key)) {
        return Optional.of(new NameSearch.Match(key, label.substring(0, hash)));
      }
    }
    // The listed name may hold the title as well.
    int hash = label.indexOf(" #");
    return search
        .in(label)
        .or(() -> search.in(withoutLayer(label)))
        .map(
            match ->
                hash < 0
                    ? match
                    : new NameSearch.Match(
                        match.key(), label.substring(0, hash) + " " + match.rest()));
  }

  private Optional<List<ExportedSprite>> sprites(boolean defaultFormat, AsepriteLosses losses) {
    List<Numbering> likeliestFirst =
        defaultFormat
            ? List.of(
                new Numbering(0, true),
                new Numbering(0, false),
                new Numbering(1, true),
                new Numbering(1, false))
            : List.of(
                new Numbering(1, false),
                new Numbering(1, true),
                new Numbering(0, false),
                new Numbering(0, true));
    List<Numbering> fitting =
        likeliestFirst.stream()
            .filter(
                numbering ->
                    !named.isEmpty() && runs.stream().allMatch(run -> fits(run, numbering)))
            .toList();
    if (fitting.isEmpty()) {
      return Optional.empty();
    }
    Numbering chosen = fitting.get(0);
    boolean doubtful =
        !defaultFormat
            && fitting.stream()
                .anyMatch(
                    other ->
                        runs.stream()
                            .anyMatch(run -> offsetOf(run, other) != offsetOf(run, chosen)));
    Optional<List<ExportedSprite>> sprites = sprites(chosen, losses);
    if (doubtful && sprites.isPresent()) {
      losses.add(Loss.GUESSED_START, chosen.base());
    }
    return sprites;
  }

  private boolean fits(TaggedRun run, Numbering numbering) {
    long offset = offsetOf(run, numbering);
    long first = run.run().first() + offset;
    long last = run.run().last() + offset;
    return first >= 0
        && last < Limits.FRAMES
        && (run.tag() == UNTAGGED
            || (first >= tags.get(run.tag()).from() && last <= tags.get(run.tag()).to()));
  }

  private int offsetOf(TaggedRun run, Numbering numbering) {
    boolean numbered = run.run().numbered();
    boolean fromTag = run.tag() != UNTAGGED && (numbering.perTag() || !numbered);
    return (fromTag ? tags.get(run.tag()).from() : 0) - (numbered ? numbering.base() : 0);
  }

  private Optional<List<ExportedSprite>> sprites(Numbering numbering, AsepriteLosses losses) {
    int[] blocks = blocks();
    Map<String, List<TaggedRun>> files = new LinkedHashMap<>();
    int block = 0;
    for (TaggedRun run : runs) {
      block = run.tag() == UNTAGGED ? block : blocks[run.tag()];
      String file = run.title().isEmpty() ? "#" + block : run.title();
      files.computeIfAbsent(file, first -> new ArrayList<>()).add(run);
    }
    Map<Integer, List<Integer>> unplaced =
        IntStream.range(0, tags.size())
            .filter(tag -> !named.contains(tag))
            .boxed()
            .collect(Collectors.groupingBy(tag -> blocks[tag]));
    List<ExportedSprite> sprites = new ArrayList<>();
    for (List<TaggedRun> file : files.values()) {
      sprites.add(spriteOf(file, numbering, blocks, unplaced));
    }
    List<Integer> left = unplaced.values().stream().flatMap(List::stream).sorted().toList();
    // A file without its tags means that a title only looked like a tag.
    boolean someUntagged = sprites.stream().anyMatch(sprite -> sprite.tags().isEmpty());
    if (!left.isEmpty() && someUntagged) {
      return Optional.empty();
    }
    if (someUntagged || (sprites.size() > 1 && named.size() + left.size() < tags.size())) {
      losses.add(Loss.GUESSED_OWNERS);
    }
    left.forEach(tag -> losses.add(Loss.EMPTY_TAG, tags.get(tag).name()));
    return Optional.of(sprites);
  }

  /** A number for each tag, which goes up where the list must have reached another file's tags. */
  private int[] blocks() {
    int[] blocks = new int[tags.size()];
    for (int i = 1; i < blocks.length; i++) {
      int order = TagPlayback.TIMELINE_ORDER.compare(tags.get(i - 1), tags.get(i));
      boolean twin =
          named.contains(i - 1) && named.contains(i) && clash(tags.get(i - 1), tags.get(i));
      blocks[i] = blocks[i - 1] + (order > 0 || twin ? 1 : 0);
    }
    return blocks;
  }

  /** Whether they share frame numbers, and the second does not look like a tag inside the first. */
  private static boolean clash(AseTag first, AseTag second) {
    int title = first.name().indexOf('_') + 1;
    boolean otherTitle =
        second.name().contains("_") && !second.name().startsWith(first.name().substring(0, title));
    boolean inside = second.to() <= first.to() && second.length() < first.length();
    return second.from() <= first.to() && (otherTitle || !inside);
  }

  /**
   * Also takes the tags that no name mentions but whose frames are all there, such as outer ones.
   */
  private ExportedSprite spriteOf(
      List<TaggedRun> file,
      Numbering numbering,
      int[] blocks,
      Map<Integer, List<Integer>> unplaced) {
    NavigableMap<Integer, List<SheetCel>> frames = new TreeMap<>();
    Set<Integer> own = new TreeSet<>();
    BitSet covered = new BitSet();
    for (TaggedRun run : file) {
      run.run().movedBy(offsetOf(run, numbering)).forEach(frames::putIfAbsent);
      if (run.tag() != UNTAGGED && own.add(run.tag())) {
        AseTag tag = tags.get(run.tag());
        covered.set(Math.max(0, tag.from()), Math.min(tag.to(), Limits.FRAMES) + 1);
      }
    }
    frames.keySet().forEach(covered::set);
    for (int block : own.stream().map(tag -> blocks[tag]).distinct().toList()) {
      Map<Boolean, List<Integer>> whole =
          unplaced.getOrDefault(block, List.of()).stream()
              .collect(
                  Collectors.partitioningBy(
                      i ->
                          covered.nextClearBit(Math.max(0, tags.get(i).from()))
                              > tags.get(i).to()));
      own.addAll(whole.getOrDefault(true, List.of()));
      unplaced.put(block, whole.getOrDefault(false, List.of()));
    }
    return ExportedSprite.of(
        file.get(0).run().label(), frames, own.stream().map(tags::get).toList());
  }
}
