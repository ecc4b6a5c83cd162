package framewalk.formats.animated;

import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How long a row of clips plays before its file ends or starts again.
 *
 * @param misfit the most that a loop's speed must change to fit in whole passes, as a fraction
 */
record Period(long nanos, double misfit) {
  private static final long LONGEST_WANTED = 30_000_000_000L;
  private static final int MOST_PASSES = 100;
  private static final double ROUNDING = 1e-6;

  /** The shortest in which every loop comes round, or the nearest to that of a bearable length. */
  static Period of(List<Clip> clips) {
    long least = 1;
    List<Long> loops = new ArrayList<>();
    for (Clip clip : clips) {
      if (repeats(clip)) {
        loops.add(lengthOf(clip));
      } else if (clip.frames().size() > 1) {
        least = Math.max(least, lengthOf(clip));
      }
    }
    if (loops.isEmpty()) {
      return new Period(clips.stream().mapToLong(Period::lengthOf).max().orElseThrow(), 0);
    }
    long longest = Collections.max(loops);
    long fewest = (long) Math.ceil((double) least / longest * (1 - ROUNDING));
    Period best = fitting(fewest * longest, loops);
    for (long passes = fewest + 1;
        passes <= MOST_PASSES && passes * longest <= LONGEST_WANTED;
        passes++) {
      Period longer = fitting(passes * longest, loops);
      best = longer.misfit < best.misfit - ROUNDING ? longer : best;
    }
    return best;
  }

  private static Period fitting(long nanos, List<Long> loops) {
    double misfit = 0;
    for (long loop : loops) {
      double passes = (double) nanos / loop;
      misfit = Math.max(misfit, Math.abs(Math.rint(passes) / passes - 1));
    }
    return new Period(nanos, misfit);
  }

  private static boolean repeats(Clip clip) {
    return clip.mode().loop() && clip.frames().size() > 1;
  }

  private static long lengthOf(Clip clip) {
    return Math.max(1, Schedule.of(clip).passNanos());
  }

  boolean isExact() {
    return misfit < ROUNDING;
  }

  /** What the clip shows, to the very end: a loop goes round, and any other stays as it ends. */
  List<Cue> cuesOf(Clip clip) {
    List<Cue> pass = Cue.pass(clip);
    long length = lengthOf(clip);
    long passes = repeats(clip) ? Math.round((double) nanos / length) : 1;
    if ((double) passes * pass.size() > Limits.FRAMES) {
      throw new FramewalkException(
          "clip \""
              + clip.name()
              + "\" would take over a million frames to last as long as the others; export it alone");
    }
    double stretch = repeats(clip) ? (double) nanos / passes / length : 1;
    List<Cue> cues = new ArrayList<>();
    long start = 0;
    for (long round = 0; round < passes; round++) {
      for (Cue cue : pass) {
        boolean last = cues.size() + 1 == passes * pass.size();
        long end = last ? nanos : Math.round((round * length + cue.end()) * stretch);
        cues.add(new Cue(cue.frame(), start, end));
        start = end;
      }
    }
    return cues;
  }
}
