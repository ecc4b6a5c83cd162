package framewalk.formats.write;

import framewalk.model.Clip;
import framewalk.model.FramewalkException;
import framewalk.model.Limits;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One pass of a clip as steps of equal length, for formats with a single frame time: a held frame
 * is listed again.
 *
 * @param frames the frame index of each step
 * @param exact false if the holds had to be rounded to keep the list short
 */
public record EvenSteps(List<Integer> frames, double fps, boolean exact) {
  private static final int FINEST_DIVISION = 20;
  private static final double TOLERANCE = 1e-6;

  public static EvenSteps of(Clip clip) {
    List<Integer> sequence = Schedule.of(clip).sequence();
    double[] holds = sequence.stream().mapToDouble(i -> clip.frames().get(i).hold()).toArray();
    double shortest = Arrays.stream(holds).min().orElseThrow();
    int division = 1;
    while (division < FINEST_DIVISION && !divides(shortest / division, holds)) {
      division++;
    }
    double step = shortest / division;
    if (Arrays.stream(holds).sum() / step > Limits.FRAMES) {
      throw new FramewalkException(
          "the holds of clip \""
              + clip.name()
              + "\" take over a million equal steps; shorten the longest or lengthen the shortest");
    }
    List<Integer> frames = new ArrayList<>();
    double end = 0;
    for (int i = 0; i < holds.length; i++) {
      end += holds[i];
      frames.addAll(
          Collections.nCopies((int) Math.round(end / step) - frames.size(), sequence.get(i)));
    }
    return new EvenSteps(List.copyOf(frames), clip.fps() / step, divides(step, holds));
  }

  private static boolean divides(double step, double[] holds) {
    return Arrays.stream(holds)
        .allMatch(hold -> Math.abs(hold / step - Math.rint(hold / step)) < TOLERANCE);
  }

  /** One warning if any of these clips is not timed exactly. */
  public static List<String> warnings(List<Clip> clips) {
    return clips.stream()
        .filter(clip -> !of(clip).exact())
        .limit(1)
        .map(
            clip ->
                "the format has one frame time, so uneven holds such as those of \""
                    + clip.name()
                    + "\" were rounded slightly; use whole or half holds for exact timing")
        .toList();
  }
}
