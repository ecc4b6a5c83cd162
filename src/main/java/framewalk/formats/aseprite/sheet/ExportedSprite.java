package framewalk.formats.aseprite.sheet;

import framewalk.image.ase.AseTag;
import java.util.List;
import java.util.NavigableMap;

/**
 * One of the files in a sheet, as far as it was exported.
 *
 * @param name for a clip of untagged frames; empty to use the JSON file's
 * @param frames the cels of each frame, by the number that tags and slices know it by
 * @param length how many frames it has, those missing from the sheet included
 */
record ExportedSprite(
    String name, NavigableMap<Integer, List<SheetCel>> frames, List<AseTag> tags, int length) {
  /** A tag that runs further past the last frame is a slip, not a row of empty frames. */
  private static final int MOST_TRAILING_BLANKS = 1000;

  /** Its tags may end in frames that were left out for being empty. */
  static ExportedSprite of(
      String name, NavigableMap<Integer, List<SheetCel>> frames, List<AseTag> tags) {
    int stored = frames.lastKey() + 1;
    int tagged = reachOf(tags);
    int length = tagged - stored > MOST_TRAILING_BLANKS ? stored : Math.max(stored, tagged);
    return new ExportedSprite(name, frames, tags, length);
  }

  /** The tags count the frames in the order written. */
  static ExportedSprite byPosition(List<FrameRun> runs, List<AseTag> tags) {
    FrameRun all = FrameRun.joined(runs);
    return new ExportedSprite("", all.frames(), tags, all.frames().size());
  }

  boolean hasSplitLayers() {
    return frames.values().stream().anyMatch(cels -> cels.size() > 1);
  }

  /** How many frames a sprite needs for these tags. */
  static int reachOf(List<AseTag> tags) {
    int last = tags.stream().mapToInt(AseTag::to).max().orElse(-1);
    return Math.min(last, Integer.MAX_VALUE - 1) + 1;
  }
}
