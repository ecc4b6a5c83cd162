package framewalk.formats.aseprite.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * Frames with one label and rising numbers: what Aseprite exports for one file, tag or layer.
 *
 * @param frames the cels of each frame, by the number in its name; at least one
 * @param numbered false if the names have no numbers, and the frames are counted from 0
 */
record FrameRun(String label, NavigableMap<Integer, List<SheetCel>> frames, boolean numbered) {
  static List<FrameRun> of(List<SheetCel> cels, List<FrameName> names) {
    List<FrameRun> runs = new ArrayList<>();
    Map<String, FrameRun> latest = new HashMap<>();
    for (int i = 0; i < cels.size(); i++) {
      FrameName name = names.get(i);
      boolean numbered = name.number() != FrameName.NO_NUMBER;
      FrameRun run = latest.get(name.label());
      // A tag's numbers go on after the frames of a tag inside it.
      if (run == null || !(numbered ? name.number() > run.last() : name.equals(names.get(i - 1)))) {
        run = new FrameRun(name.label(), new TreeMap<>(), numbered);
        runs.add(run);
        latest.put(name.label(), run);
      }
      run.frames.put(numbered ? name.number() : run.frames.size(), List.of(cels.get(i)));
    }
    return runs;
  }

  /** The frames of all the runs, counted from 0 in the order written. */
  static FrameRun joined(List<FrameRun> runs) {
    NavigableMap<Integer, List<SheetCel>> frames = new TreeMap<>();
    runs.forEach(run -> run.frames.values().forEach(cels -> frames.put(frames.size(), cels)));
    return new FrameRun("", frames, false);
  }

  int first() {
    return frames.firstKey();
  }

  int last() {
    return frames.lastKey();
  }

  boolean hasGaps() {
    return last() - first() + 1 > frames.size();
  }

  /** Its frames with this added to every number. */
  NavigableMap<Integer, List<SheetCel>> movedBy(int offset) {
    NavigableMap<Integer, List<SheetCel>> moved = new TreeMap<>();
    frames.forEach((number, cels) -> moved.put(number + offset, cels));
    return moved;
  }

  /** Lays the frames of another layer over these. */
  void addLayer(FrameRun layer, UnaryOperator<SheetCel> marking) {
    layer.frames.forEach(
        (number, cels) ->
            frames
                .computeIfAbsent(number, first -> new ArrayList<>())
                .addAll(cels.stream().map(marking).toList()));
  }
}
