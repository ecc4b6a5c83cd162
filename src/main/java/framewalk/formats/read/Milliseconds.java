package framewalk.formats.read;

import framewalk.model.Clip;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Turns durations into a frame rate and holds. */
public final class Milliseconds {
  private Milliseconds() {}

  /** The commonest duration, or the shorter of two as common, sets the rate. Each is above 0. */
  public static Clip timed(Clip clip, List<Double> durations) {
    Map<Double, Integer> counts = new TreeMap<>();
    durations.forEach(duration -> counts.merge(duration, 1, Integer::sum));
    if (counts.isEmpty()) {
      return clip;
    }
    double commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    return clip.withFps(tidied(1000 / commonest))
        .withFrames(
            IntStream.range(0, durations.size())
                .mapToObj(i -> clip.frames().get(i).withHold(tidied(durations.get(i) / commonest)))
                .toList());
  }

  /**
   * A sixtieth of a second is no exact number of milliseconds, and would give 59.99999999999999
   * fps.
   */
  private static double tidied(double value) {
    return value > 0.5 && Math.abs(value - Math.rint(value)) < 1e-9 ? Math.rint(value) : value;
  }
}
