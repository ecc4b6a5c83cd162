package framewalk.formats.godot;

import framewalk.edit.FrameEdits;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.playback.Schedule;
import java.util.List;

/**
 * One pass of a packed clip, spelled out, since Godot only plays forwards.
 *
 * @param steps the frames in playing order, with boxes and points measured from the sprite's
 *     position
 */
record Pass(Clip clip, List<Frame> steps) {
  static Pass of(Clip clip) {
    List<Frame> frames =
        clip.frames().stream()
            .map(
                frame -> {
                  Point hotspot = clip.hotspotOf(frame);
                  return FrameEdits.withMarksMoved(frame, -hotspot.x(), -hotspot.y());
                })
            .toList();
    return new Pass(clip, Schedule.of(clip).sequence().stream().map(frames::get).toList());
  }

  /** When each step starts, in seconds, and last when the pass ends. */
  double[] times() {
    double[] times = new double[steps.size() + 1];
    double holds = 0;
    for (int step = 0; step < steps.size(); step++) {
      holds += steps.get(step).hold();
      times[step + 1] = holds / clip.fps();
    }
    return times;
  }
}
