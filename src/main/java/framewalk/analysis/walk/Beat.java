package framewalk.analysis.walk;

import framewalk.model.Clip;
import framewalk.playback.Schedule;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The steps for which one pose stays on show. A frame that is repeated is then the same as one that
 * is held.
 *
 * @param frame the index of the frame that it starts with
 * @param lastStep its last place in the clip's sequence
 * @param steps how many places it takes there
 * @param hold the sum of its frames' holds
 */
record Beat(Pose pose, int frame, int lastStep, int steps, double hold) {
  /** The beats of one pass, given a pose for each frame. Gives up after {@code most} + 1. */
  static List<Beat> of(Clip clip, List<Pose> poses, int most) {
    List<Beat> beats = new ArrayList<>();
    List<Integer> sequence = Schedule.of(clip).sequence();
    Set<Pose> alike = new HashSet<>();
    for (int step = 0; step < sequence.size() && beats.size() <= most; step++) {
      Cancellation.stopIfInterrupted();
      int frame = sequence.get(step);
      Pose pose = poses.get(frame);
      Beat beat = new Beat(pose, frame, step, 1, clip.frames().get(frame).hold());
      int last = beats.size() - 1;
      if (last >= 0 && (alike.contains(pose) || beats.get(last).pose.looksLike(pose))) {
        beats.set(last, beats.get(last).followedBy(beat));
      } else {
        beats.add(beat);
        alike.clear();
      }
      alike.add(pose);
    }
    int last = beats.size() - 1;
    if (clip.mode().loop()
        && last > 0
        && last < most
        && beats.get(last).pose.looksLike(beats.get(0).pose)) {
      beats.set(0, beats.remove(last).followedBy(beats.get(0)));
    }
    return beats;
  }

  private Beat followedBy(Beat same) {
    return new Beat(pose, frame, same.lastStep, steps + same.steps, hold + same.hold);
  }
}
