package framewalk.formats.aseprite.sheet;

import framewalk.formats.aseprite.AsepriteLosses;
import framewalk.formats.aseprite.Loss;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A sheet's entries in the order that Aseprite wrote them, with their names.
 *
 * @param shuffled whether they were put in an order of the user's own, which is kept
 */
record WrittenOrder(List<SheetCel> cels, FrameName.Parsed parsed, boolean shuffled) {
  static WrittenOrder of(List<SheetCel> cels, SheetMeta meta, AsepriteLosses losses) {
    List<String> filenames = cels.stream().map(SheetCel::name).toList();
    FrameName.Parsed parsed = FrameName.parse(filenames, meta.tagNames(), meta.layerNames());
    List<FrameName> names = parsed.names();
    boolean falls =
        IntStream.range(1, names.size())
            .anyMatch(
                i ->
                    names.get(i).label().equals(names.get(i - 1).label())
                        && names.get(i).number() < names.get(i - 1).number());
    // Numbers that fall and repeat are the next tag's or layer's.
    if (!falls || new HashSet<>(names).size() < names.size()) {
      return new WrittenOrder(cels, parsed, false);
    }
    losses.add(Loss.ORDER);
    if (!filenames.equals(filenames.stream().sorted().toList())) {
      return new WrittenOrder(cels, parsed, true);
    }
    // A tool that sorts a hash's keys puts frame 10 before frame 2.
    List<Integer> order =
        IntStream.range(0, names.size())
            .boxed()
            .sorted(
                Comparator.comparing(
                    names::get,
                    Comparator.comparing(FrameName::label).thenComparingInt(FrameName::number)))
            .toList();
    return new WrittenOrder(
        order.stream().map(cels::get).toList(),
        new FrameName.Parsed(order.stream().map(names::get).toList(), parsed.defaultFormat()),
        false);
  }

  FrameRun asOneRun() {
    NavigableMap<Integer, List<SheetCel>> frames = new TreeMap<>();
    cels.forEach(cel -> frames.put(frames.size(), List.of(cel)));
    return new FrameRun("", frames, false);
  }
}
