package framewalk.formats.animated;

import framewalk.model.Clip;
import framewalk.playback.Schedule;
import java.util.ArrayList;
import java.util.List;

/** One showing of a frame, timed in nanoseconds from the start of its clip. */
record Cue(int frame, long start, long end) {
  /** One pass of the clip. */
  static List<Cue> pass(Clip clip) {
    List<Cue> cues = new ArrayList<>();
    double holds = 0;
    long start = 0;
    for (int frame : Schedule.of(clip).sequence()) {
      holds += clip.frames().get(frame).hold();
      long end = Math.round(holds * 1e9 / clip.fps());
      cues.add(new Cue(frame, start, end));
      start = end;
    }
    return cues;
  }
}
