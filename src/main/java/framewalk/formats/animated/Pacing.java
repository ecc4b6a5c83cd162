package framewalk.formats.animated;

import framewalk.image.codec.Animation;
import framewalk.model.Clip;
import framewalk.playback.Schedule;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The delays that a format can store and that browsers honour. Times are in nanoseconds. */
enum Pacing {
  /** Hundredths of a second. Browsers show a delay under 2 as 10. */
  GIF(10_000_000, 20_000_000),
  /** Any fraction, but browsers show 10 ms or less as 100 ms here too. */
  APNG(1, 11_000_000);

  /** A longer step is stored as several. */
  private static final long LONGEST = 600_000_000_000L;

  private final long grain;
  private final long shortest;

  Pacing(long grain, long shortest) {
    this.grain = grain;
    this.shortest = shortest;
  }

  /**
   * Rounds the moments at which steps end, not their lengths, so that errors do not add up. A step
   * that is too short takes time from those after it, and one whose time is all taken is left out.
   * The last always stays, as it is what a clip that plays once is left showing.
   */
  Animation fit(Animation animation) {
    List<Animation.Step> steps = animation.steps();
    long length = 0;
    for (Animation.Step step : steps) {
      length += step.nanos();
    }
    length = Math.max(shortest, rounded(length));
    List<Animation.Step> fitted = new ArrayList<>();
    long due = 0;
    long start = 0;
    for (Animation.Step step : steps.subList(0, steps.size() - 1)) {
      due += step.nanos();
      long end = Math.min(Math.max(rounded(due), start + shortest), length - shortest);
      if (rounded(due) > start && end - start >= shortest) {
        add(step.picture(), end - start, fitted);
        start = end;
      }
    }
    add(steps.get(steps.size() - 1).picture(), length - start, fitted);
    return animation.withSteps(fitted);
  }

  private void add(Supplier<Pixels> picture, long nanos, List<Animation.Step> steps) {
    long left = nanos;
    for (; left > LONGEST; left -= LONGEST / 2) {
      steps.add(new Animation.Step(picture, LONGEST / 2));
    }
    steps.add(new Animation.Step(picture, left));
  }

  private long rounded(long nanos) {
    return (nanos + grain / 2) / grain * grain;
  }

  /** Those of the reels, and one more if any clip is too fast. */
  List<String> warnings(List<Reel> reels, List<Clip> clips) {
    List<String> warnings = new ArrayList<>();
    for (Reel reel : reels) {
      warnings.addAll(reel.warnings());
    }
    for (Clip clip : clips) {
      if (Collections.min(Schedule.of(clip).durationsMs()) * 1e6 < shortest - 1) {
        warnings.add(
            "clip \""
                + clip.name()
                + "\" has frames under "
                + shortest / 1_000_000
                + " ms, which browsers would slow down, so they were lengthened or left out and"
                + " the clip keeps its length; use at most "
                + 1_000_000_000 / shortest
                + " fps to keep them all");
        break;
      }
    }
    return warnings;
  }
}
