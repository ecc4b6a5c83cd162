package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.AsepriteLosses;
import framewalk.formats.aseprite.Loss;
import framewalk.image.ase.AseTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Works out which frame of which sprite each entry of a sheet is. Tags and slices count a sprite's
 * frames, which are the sheet's entries only if one whole sprite was exported, unsplit.
 */
final class SpriteFinder {
  private final SheetMeta meta;
  private final List<AseTag> tags;
  private final AsepriteLosses losses;
  private final boolean defaultFormat;
  private final List<FrameRun> runs;

  /** The frames in the order written, for when their names tell nothing. */
  private final List<FrameRun> written;

  private final int frameCount;

  /** How many frames the tags need. */
  private final int reach;

  SpriteFinder(List<SheetCel> cels, SheetMeta meta, AsepriteLosses losses) {
    this.meta = meta;
    this.losses = losses;
    tags = meta.tags();
    reach = ExportedSprite.reachOf(tags);
    WrittenOrder order = WrittenOrder.of(cels, meta, losses);
    defaultFormat = order.parsed().defaultFormat();
    List<FrameRun> found = FrameRun.of(order.cels(), order.parsed().names());
    List<FrameRun> joined = SplitLayers.join(found, meta, defaultFormat, losses);
    written = joined.size() < found.size() ? joined : List.of(order.asOneRun());
    runs = order.shuffled() ? written : joined;
    frameCount = written.stream().mapToInt(run -> run.frames().size()).sum();
  }

  List<ExportedSprite> sprites() {
    if (tags.isEmpty()) {
      return untagged();
    }
    // Aseprite 1.2 moves its tags to make up for the empty frames that it leaves out.
    boolean tagsWereMoved =
        meta.version().startsWith("1.2") && runs.size() == 1 && runs.get(0).hasGaps();
    boolean unnumbered = !defaultFormat && runs.stream().noneMatch(FrameRun::numbered);
    if (frameCount == reach && (tagsWereMoved || unnumbered)) {
      return List.of(byPosition());
    }
    Optional<List<ExportedSprite>> byTag = TagRuns.read(runs, tags, defaultFormat, losses);
    if (byTag.isPresent()) {
      return byTag.get();
    }
    if (!defaultFormat && runs.size() > 1 && mentionATag()) {
      losses.add(Loss.UNMATCHED_NAMES);
    }
    return asOneRun().map(run -> List.of(single(run))).orElseGet(this::severalFiles);
  }

  private ExportedSprite byPosition() {
    return ExportedSprite.byPosition(written, tags);
  }

  /** With no tags to go by, each label is a clip. */
  private List<ExportedSprite> untagged() {
    boolean oneTitle = runs.stream().map(run -> titleOf(run.label())).distinct().count() == 1;
    if (runs.size() > 1 && runs.stream().map(FrameRun::label).distinct().count() < runs.size()) {
      losses.add(Loss.REPEATED_NAMES);
    }
    List<ExportedSprite> sprites = new ArrayList<>();
    for (FrameRun run : runs) {
      String label = run.label();
      String title = titleOf(label);
      String tag = title.equals(label) ? "" : label.substring(title.length() + " #".length());
      String name = tag.isBlank() ? label : oneTitle ? tag : title + "_" + tag;
      if (defaultFormat && run.first() > 0) {
        losses.add(Loss.LATE_START, label);
      }
      // Only in Aseprite's own files does a gap in the numbers stand for an empty frame.
      sprites.add(
          ExportedSprite.of(
              runs.size() == 1 && tag.isBlank() ? "" : name,
              meta.byAseprite()
                  ? run.movedBy(-baseOf(run))
                  : FrameRun.joined(List.of(run)).frames(),
              List.of()));
    }
    return sprites;
  }

  private String titleOf(String label) {
    int hash = label.lastIndexOf(" #");
    return defaultFormat && hash >= 0 ? label.substring(0, hash) : label;
  }

  private int baseOf(FrameRun run) {
    return defaultFormat || run.first() == 0 ? 0 : 1;
  }

  /** Runs whose numbers go on from each other are one sprite, whatever their labels. */
  private Optional<FrameRun> asOneRun() {
    FrameRun all = new FrameRun("", new TreeMap<>(), true);
    for (FrameRun run : runs) {
      if (!all.frames().isEmpty()
          && (defaultFormat
              || !run.numbered()
              || !runs.get(0).numbered()
              || run.first() <= all.last())) {
        return Optional.empty();
      }
      all.frames().putAll(run.frames());
    }
    return Optional.of(all);
  }

  /** Whether it has all that the tags need. Numbers may start anywhere, as with {frame100}. */
  private boolean isComplete(FrameRun run) {
    if (run.hasGaps() || frameCount < reach) {
      return false;
    }
    return run.first() >= reach || (frameCount == reach && (!defaultFormat || run.first() == 0));
  }

  private ExportedSprite single(FrameRun run) {
    if (isComplete(run)) {
      if (defaultFormat && run.first() > 0) {
        losses.add(Loss.LATE_START, runs.get(0).label());
      }
      return byPosition();
    }
    boolean isATag =
        tags.stream().anyMatch(tag -> tag.from() == run.first() && tag.to() == run.last());
    int base = isATag || run.last() == reach - 1 ? 0 : baseOf(run);
    boolean doubtful =
        defaultFormat
            ? run.first() == 1 && run.last() == reach
            : run.first() > 0 && frameCount < Math.max(reach, run.last());
    if (doubtful && !isATag) {
      losses.add(Loss.GUESSED_START, base);
    }
    ExportedSprite whole = ExportedSprite.of("", run.movedBy(-base), tags);
    return run.first() > base || run.hasGaps() || frameCount >= reach ? whole : partOf(whole, run);
  }

  /**
   * The tags need more frames than there are. Either the last ones were empty, or only a part was
   * exported, and its numbers start again from 0.
   */
  private ExportedSprite partOf(ExportedSprite whole, FrameRun run) {
    List<AseTag> fitting = tags.stream().filter(tag -> tag.length() == frameCount).toList();
    boolean endsEmpty =
        tags.stream().allMatch(tag -> (long) tag.from() + tag.to() < 2L * frameCount);
    boolean endsWithATag =
        tags.stream().anyMatch(tag -> tag.to() == frameCount - 1)
            && tags.stream().noneMatch(tag -> tag.from() < frameCount && tag.to() >= frameCount);
    boolean startsAtZero = fitting.stream().anyMatch(tag -> tag.from() == 0);
    // The default format has the tag in the names when one tag is exported.
    if (fitting.isEmpty()
        ? endsEmpty || endsWithATag
        : defaultFormat && (endsEmpty || startsAtZero)) {
      return whole;
    }
    if (fitting.stream().map(AseTag::from).distinct().count() == 1 && fitting.get(0).from() >= 0) {
      AseTag one = fitting.get(0);
      losses.add(Loss.GUESSED_TAG, one.name());
      return ExportedSprite.of(
          "",
          run.movedBy(one.from() - run.first()),
          tags.stream().filter(tag -> tag.from() >= one.from() && tag.to() <= one.to()).toList());
    }
    losses.add(Loss.UNPLACED_TAGS);
    return ExportedSprite.byPosition(written, List.of());
  }

  private boolean mentionATag() {
    List<String> labels = runs.stream().map(FrameRun::label).toList();
    NameSearch search = new NameSearch(meta.tagNames(), labels);
    return labels.stream().anyMatch(label -> search.in(label).isPresent());
  }

  private List<ExportedSprite> severalFiles() {
    int base = runs.stream().filter(FrameRun::numbered).mapToInt(this::baseOf).min().orElse(0);
    List<FrameRun> files =
        runs.stream()
            .map(run -> new FrameRun(run.label(), run.movedBy(run.numbered() ? -base : 0), true))
            .toList();
    int longest = files.stream().mapToInt(FrameRun::last).max().orElseThrow() + 1;
    boolean namesHoldTags =
        files.stream().anyMatch(file -> !titleOf(file.label()).equals(file.label()));
    Optional<TagOwners> owners = TagOwners.find(files, tags);
    boolean placed = owners.filter(found -> found.fit(files)).isPresent();
    // Tags that cover the whole sheet were written for it, by hand or by another tool.
    boolean coverSheet = reach > longest && reach == frameCount;
    if (defaultFormat ? coverSheet && !placed : coverSheet || (!placed && reach <= frameCount)) {
      losses.add(Loss.TAGS_BY_POSITION);
      return List.of(byPosition());
    }
    if (owners.isEmpty() || (!placed && namesHoldTags)) {
      losses.add(Loss.UNPLACED_TAGS);
      return untagged();
    }
    if (!owners.get().sure()) {
      losses.add(Loss.GUESSED_OWNERS);
    }
    return IntStream.range(0, files.size())
        .mapToObj(
            i ->
                ExportedSprite.of(
                    files.get(i).label(), files.get(i).frames(), owners.get().tags().get(i)))
        .toList();
  }
}
