package framewalk.playback;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import java.util.Arrays;
import java.util.List;

/**
 * Which frame of a clip shows at any time: a pure function, shared by players, scrubbing and
 * exports. Immutable.
 *
 * <p>A <i>pass</i> is one period of a loop, or all of a clip that plays once. A <i>step</i> is one
 * showing of a frame; a loop's steps are numbered on through all its passes. Each step's start is
 * worked out from time 0 and rounded once, to a whole nanosecond, so errors never add up.
 */
public final class Schedule {
  /** The frame of a clip that has none. */
  public static final int NO_FRAME = -1;

  private static final double NANOS_PER_SECOND = 1e9;

  private final Clip clip;
  private final int[] sequence;

  /** The sum of the holds before each step of a pass, and last the sum of them all. */
  private final double[] holdsBefore;

  private final double fps;
  private final long lastStep;
  private final long shortestStepNanos;

  private Schedule(Clip clip) {
    this.clip = clip;
    sequence = sequenceOf(clip.frames().size(), clip.mode());
    holdsBefore = new double[sequence.length + 1];
    for (int step = 0; step < sequence.length; step++) {
      holdsBefore[step + 1] = holdsBefore[step] + clip.frames().get(sequence[step]).hold();
    }
    fps = clip.fps();
    lastStep = clip.mode().loop() ? Long.MAX_VALUE : sequence.length - 1;
    double shortest = clip.frames().stream().mapToDouble(Frame::hold).min().orElse(0);
    shortestStepNanos = (long) (shortest * NANOS_PER_SECOND / fps / 2);
  }

  public static Schedule of(Clip clip) {
    return new Schedule(clip);
  }

  private static int[] sequenceOf(int count, PlayMode mode) {
    int last = count - 1;
    int length = mode.pingPong() && count > 1 ? 2 * last + (mode.loop() ? 0 : 1) : count;
    int[] frames = new int[length];
    for (int step = 0; step < length; step++) {
      int fromStart = step <= last ? step : 2 * last - step;
      frames[step] = mode.direction() == PlayMode.Direction.FORWARD ? fromStart : last - fromStart;
    }
    return frames;
  }

  public Clip clip() {
    return clip;
  }

  /** The frame indexes of one pass. */
  public List<Integer> sequence() {
    return Arrays.stream(sequence).boxed().toList();
  }

  /** How long each entry of {@link #sequence} lasts, unrounded. */
  public List<Double> durationsMs() {
    return Arrays.stream(sequence)
        .mapToObj(frame -> clip.frames().get(frame).hold() * 1000 / clip.fps())
        .toList();
  }

  /** How long one pass lasts. */
  public long passNanos() {
    return startOf(sequence.length);
  }

  /** The index of the frame that shows this long after the start, or {@link #NO_FRAME}. */
  public int frameAt(long nanos) {
    return sequence.length == 0
        ? NO_FRAME
        : frameOf((int) (Math.min(stepAt(nanos), lastStep) % sequence.length));
  }

  /** Whether a clip that plays once has given its last frame its full time. */
  public boolean isFinishedAt(long nanos) {
    return !clip.mode().loop() && nanos >= passNanos();
  }

  int passLength() {
    return sequence.length;
  }

  long lastStep() {
    return lastStep;
  }

  /** Safely less than any step lasts, however its ends were rounded. */
  long shortestStepNanos() {
    return shortestStepNanos;
  }

  boolean loops() {
    return lastStep == Long.MAX_VALUE;
  }

  long endOf(long pass, int stepInPass) {
    return stepInPass + 1 < sequence.length ? nanosOf(pass, stepInPass + 1) : nanosOf(pass + 1, 0);
  }

  int frameOf(int stepInPass) {
    return sequence[stepInPass];
  }

  long startOf(long step) {
    if (sequence.length == 0) {
      return 0;
    }
    long passes = step / sequence.length;
    return nanosOf(passes, (int) (step % sequence.length));
  }

  private long nanosOf(long passes, int stepInPass) {
    double holds = passes * holdsBefore[sequence.length] + holdsBefore[stepInPass];
    return Math.round(holds * NANOS_PER_SECOND / fps);
  }

  /** The step under way at this time, as if every clip looped. */
  long stepAt(long nanos) {
    long time = Math.max(0, nanos);
    double passes = time * clip.fps() / NANOS_PER_SECOND / holdsBefore[sequence.length];
    long pass = Math.min((long) passes, Long.MAX_VALUE / 4 / sequence.length);
    // Rounding can put that estimate one pass out, either way.
    if (nanosOf(pass + 1, 0) <= time) {
      pass++;
    } else if (nanosOf(pass, 0) > time) {
      pass--;
    }
    int low = 0;
    int high = sequence.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (nanosOf(pass, middle) <= time) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return pass * sequence.length + low;
  }

  /** Whether this step is on the way back of a ping-pong. */
  boolean isReturning(long step) {
    return sequence.length > 0 && step % sequence.length >= clip.frames().size();
  }

  /** The step of the first pass that shows this frame on the way out. */
  int outwardStepOf(int frame) {
    boolean forward = clip.mode().direction() == PlayMode.Direction.FORWARD;
    return forward ? frame : clip.frames().size() - 1 - frame;
  }

  /** The step that shows this frame on the way back, or on the way out if there is none. */
  int returningStepOf(int frame) {
    int outward = outwardStepOf(frame);
    int returning = 2 * (clip.frames().size() - 1) - outward;
    return returning < sequence.length ? returning : outward;
  }
}
