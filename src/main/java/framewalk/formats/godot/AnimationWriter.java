package framewalk.formats.godot;

import static framewalk.formats.godot.Literals.entry;

import framewalk.model.Frame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one pass as an Animation: a track for each property, keyed where its value changes. */
final class AnimationWriter {
  private static final int DISCRETE = 1;

  private final ResourceText text;
  private final List<Frame> steps;
  private final double[] times;
  private int tracks;

  AnimationWriter(ResourceText text, String id, Pass pass) {
    this.text = text;
    steps = pass.steps();
    times = pass.times();
    text.subResource("Animation", id)
        .set("length", Literals.real(times[steps.size()]))
        .set("loop_mode", pass.clip().mode().loop() ? 1 : 0);
  }

  /** Keys a property to its value at each step, leaving it alone where that is null. */
  void animate(String path, IntFunction<@Nullable String> valueAt) {
    Map<Integer, String> keys = new LinkedHashMap<>();
    String last = null;
    for (int step = 0; step < steps.size(); step++) {
      String value = valueAt.apply(step);
      if (value != null && !value.equals(last)) {
        // A track that starts late would wrap round to its last key.
        keys.put(last == null ? 0 : step, value);
        last = value;
      }
    }
    track("value", path, keys, entry("update", DISCRETE));
  }

  /** Calls the root's method with each step's events. A track has room for one key at a time. */
  void announceEvents(String method) {
    Map<Integer, String> keys = new LinkedHashMap<>();
    for (int step = 0; step < steps.size(); step++) {
      List<String> events = steps.get(step).events();
      if (!events.isEmpty()) {
        keys.put(
            step,
            Literals.dictionary(
                entry("method", Literals.stringName(method)),
                entry("args", "[" + Literals.strings(events) + "]")));
      }
    }
    track("method", ".", keys);
  }

  private void track(String type, String path, Map<Integer, String> keys, String... settings) {
    if (keys.isEmpty()) {
      return;
    }
    double[] starts = keys.keySet().stream().mapToDouble(step -> times[step]).toArray();
    Stream<String> entries =
        Stream.of(
            entry("times", Literals.numbers("PackedFloat32Array", starts)),
            entry("values", Literals.array(keys.values().stream())));
    String prefix = "tracks/" + tracks++ + "/";
    text.set(prefix + "type", Literals.string(type))
        .set(prefix + "path", "NodePath(" + Literals.string(path) + ")")
        .set(prefix + "keys", Literals.dictionary(Stream.concat(entries, Stream.of(settings))));
  }
}
