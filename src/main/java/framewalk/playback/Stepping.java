package framewalk.playback;

import framewalk.model.Clip;

/** What a {@link Player} does with the time left over when a frame ends. Games differ in this. */
public enum Stepping {
  /** Carries it into the next frame, and skips frames if need be. The clip keeps its speed. */
  CARRY_REMAINDER,

  /** Drops it, and moves at most one frame an update. Each frame lasts a whole number of ticks. */
  DROP_REMAINDER;

  /** Ticks come rounded to nanoseconds, so two of 1/60 s must still count as 1/30 s. */
  static final long TICK_SLACK_NANOS = 1_000;

  /** The frame rate that a clip gets in a game that updates it this often. */
  public double playedFps(Clip clip, double ticksPerSecond) {
    if (this == CARRY_REMAINDER || clip.frames().isEmpty()) {
      return clip.fps();
    }
    double holds = 0;
    double ticks = 0;
    for (int frame : Schedule.of(clip).sequence()) {
      double hold = clip.frames().get(frame).hold();
      holds += hold;
      ticks +=
          Math.max(1, Math.ceil((hold / clip.fps() - TICK_SLACK_NANOS / 1e9) * ticksPerSecond));
    }
    return holds * ticksPerSecond / ticks;
  }
}
