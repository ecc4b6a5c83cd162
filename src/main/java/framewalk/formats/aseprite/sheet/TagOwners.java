package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.TagPlayback;
import framewalk.image.ase.AseTag;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which tags belong to which file of a sheet. The JSON lists each file's tags after those of the
 * file before, with no mark between them, so the list is cut where it fits the files best.
 *
 * @param tags a list for each file
 * @param sure false if another way to cut the list fits about as well
 */
record TagOwners(List<List<AseTag>> tags, boolean sure) {
  /** Files times tags; above this the search would be slow. */
  private static final long MOST_PAIRS = 4_000_000;

  private static final int IMPOSSIBLE = Integer.MIN_VALUE / 2;

  /** After this many tags that do not suit a file, no later one is tried for it. */
  private static final int MOST_FAULTS = 4;

  /** A way that scores within this of the best may be the true one. */
  private static final int CLOSE = 2;

  // What counts for or against a file having a tag.
  private static final int NAMED_AFTER_FILE = 6;
  private static final int ENDS_WITH_FILE = 2;
  private static final int NO_TAGS = -1;
  private static final int OVERLAPS = -1;
  private static final int RUNS_PAST_FILE = -2;
  private static final int NAME_REPEATS = -3;
  private static final int STARTS_PAST_FILE = -6;
  private static final int OUT_OF_ORDER = -8;

  /** The files' frames are numbered from 0. */
  static Optional<TagOwners> find(List<FrameRun> files, List<AseTag> tags) {
    if ((long) files.size() * tags.size() > MOST_PAIRS) {
      return Optional.empty();
    }
    NameSearch titles =
        new NameSearch(
            files.stream().map(FrameRun::label).toList(), tags.stream().map(AseTag::name).toList());
    List<String> mentioned =
        tags.stream()
            .map(tag -> titles.in(tag.name()).map(NameSearch.Match::key).orElse("#"))
            .toList();
    List<Cuts> rows = new ArrayList<>();
    Cuts cuts = new Cuts(tags.size());
    cuts.score[0] = 0;
    for (FrameRun file : files) {
      Cancellation.stopIfInterrupted();
      cuts = cuts.next(NameSearch.keyOf(file.label()), file.last(), tags, mentioned);
      rows.add(cuts);
    }
    if (cuts.score[tags.size()] == IMPOSSIBLE) {
      return Optional.empty();
    }
    List<List<AseTag>> owned = new ArrayList<>();
    boolean sure = true;
    for (int file = files.size() - 1, end = tags.size(); file >= 0; file--) {
      Cuts row = rows.get(file);
      owned.add(tags.subList(row.start[end], end));
      sure &= row.score[end] - row.runnerUp[end] > CLOSE;
      end = row.start[end];
    }
    Collections.reverse(owned);
    return Optional.of(new TagOwners(owned, sure));
  }

  /** Whether every tag starts within its file. */
  boolean fit(List<FrameRun> files) {
    return IntStream.range(0, files.size())
        .allMatch(i -> tags.get(i).stream().allMatch(tag -> tag.from() <= files.get(i).last()));
  }

  /** For each count of tags, the best way to share them among the files so far. */
  private static final class Cuts {
    final int[] score;

    /** Where the latest file's tags start. */
    final int[] start;

    final int[] runnerUp;

    Cuts(int tags) {
      score = new int[tags + 1];
      start = new int[tags + 1];
      runnerUp = new int[tags + 1];
      Arrays.fill(runnerUp, IMPOSSIBLE);
      Arrays.fill(score, IMPOSSIBLE);
    }

    Cuts next(String title, int lastFrame, List<AseTag> tags, List<String> mentioned) {
      Cuts next = new Cuts(tags.size());
      for (int from = 0; from <= tags.size(); from++) {
        if (score[from] == IMPOSSIBLE) {
          continue;
        }
        next.offer(from, from, score[from] + NO_TAGS);
        Set<String> names = new HashSet<>();
        int sum = score[from];
        int reach = -1;
        int faults = 0;
        for (int i = from; i < tags.size() && faults < MOST_FAULTS; i++) {
          AseTag tag = tags.get(i);
          boolean unsorted =
              i > from && TagPlayback.TIMELINE_ORDER.compare(tags.get(i - 1), tag) > 0;
          int cost =
              (unsorted ? OUT_OF_ORDER : 0)
                  + (names.add(tag.name()) ? 0 : NAME_REPEATS)
                  + costOfPlace(tag, reach, lastFrame);
          faults += cost <= STARTS_PAST_FILE ? 1 : 0;
          sum += cost + (mentioned.get(i).equals(title) ? NAMED_AFTER_FILE : 0);
          reach = Math.max(reach, tag.to());
          next.offer(from, i + 1, sum + (reach == lastFrame ? ENDS_WITH_FILE : 0));
        }
      }
      return next;
    }

    private static int costOfPlace(AseTag tag, int reach, int lastFrame) {
      if (tag.from() > lastFrame) {
        return STARTS_PAST_FILE;
      }
      return (tag.from() <= reach ? OVERLAPS : 0) + (tag.to() > lastFrame ? RUNS_PAST_FILE : 0);
    }

    /** Of equal ways, the earlier file keeps the tags. */
    private void offer(int from, int end, int total) {
      runnerUp[end] = Math.max(runnerUp[end], Math.min(total, score[end]));
      if (total >= score[end]) {
        score[end] = total;
        start[end] = from;
      }
    }
  }
}
