package framewalk.playback;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.PlayMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a clip as the game tells it how much time has passed. It starts stopped, on the first frame
 * of the clip's mode. Updating allocates nothing. Not for use by several threads at once.
 */
public final class Player {
  private static final PlayerListener NOBODY = new PlayerListener() {};

  private Schedule schedule;
  private Stepping stepping = Stepping.CARRY_REMAINDER;
  private PlayerListener listener = NOBODY;
  private boolean playing;

  /** Speed 0, which a clip cannot have. */
  private boolean frozen;

  private long pass;
  private int stepInPass;
  private int frame;

  /** Where the step ends in the schedule, and how long there is until then. */
  private long endNanos;

  private long leftNanos;

  /** Counts calls that move or stop the player, so that an update notices a listener making one. */
  private int commands;

  /** The player is on a frame that the listener has not been told of. */
  private boolean untold;

  public Player(Clip clip) {
    this(Schedule.of(clip));
  }

  /** Many players can share one schedule. */
  public Player(Schedule schedule) {
    this.schedule = schedule;
    moveTo(0);
  }

  /** The clip as it now plays, with any changes of speed, mode and frames. */
  public Clip clip() {
    return schedule.clip();
  }

  /** The index of the frame to show, or {@link Schedule#NO_FRAME} if the clip has none. */
  public int frame() {
    return frame;
  }

  public boolean isPlaying() {
    return playing;
  }

  public double fps() {
    return frozen ? 0 : clip().fps();
  }

  public void setListener(@Nullable PlayerListener listener) {
    this.listener = listener == null ? NOBODY : listener;
  }

  public void setStepping(Stepping stepping) {
    this.stepping = stepping;
  }

  /** Starts from the beginning. */
  public void play() {
    rewind();
    resume();
    untold = true;
    tellFrame();
  }

  /** Starts another clip from its beginning, at its own speed and mode. */
  public void play(Clip clip) {
    schedule = Schedule.of(clip);
    frozen = false;
    play();
  }

  /** Halts on the current frame. */
  public void stop() {
    commands++;
    playing = false;
  }

  /** Goes on from where it stopped. */
  public void resume() {
    playing = frame != Schedule.NO_FRAME;
  }

  /**
   * Lets time pass. After a gap of more than a pass, as when the machine has slept, the listener
   * hears only of the last pass's worth of frames.
   */
  public void update(long elapsedNanos) {
    if (!playing || frozen || elapsedNanos <= 0) {
      return;
    }
    long left = leftNanos - elapsedNanos;
    if (left > Stepping.TICK_SLACK_NANOS) {
      leftNanos = left;
    } else {
      endStep(left);
    }
  }

  private void endStep(long left) {
    if (stepping == Stepping.DROP_REMAINDER) {
      stepOn(0);
    } else if (left > 0) {
      leftNanos = left;
    } else if (-left < schedule.shortestStepNanos()) {
      stepOn(-left);
    } else {
      catchUp(saturatedSum(endNanos, -left));
    }
  }

  /** As {@link #update}, for games that count in seconds. */
  public void updateSeconds(double elapsedSeconds) {
    update(Math.round(elapsedSeconds * 1e9));
  }

  /**
   * Jumps to a frame, counted modulo the number of frames, so that −1 is the last. Keeps the time
   * spent on the frame, and the heading of a ping-pong.
   */
  public void setFrame(int index) {
    if (frame == Schedule.NO_FRAME) {
      return;
    }
    int before = frame;
    keepPlace(schedule, Math.floorMod(index, clip().frames().size()));
    tellIfMovedFrom(before);
  }

  /** Changes the speed, which may be 0. Keeps the time spent on the frame, but skips no frame. */
  public void setFps(double fps) {
    if (fps != 0 && fps != clip().fps()) {
      keepPlace(Schedule.of(clip().withFps(fps)), frame);
    }
    frozen = fps == 0;
    if (frozen) {
      commands++;
    }
  }

  /** Changes the mode. A stopped player rewinds; a playing one stays on its frame. */
  public void setMode(PlayMode mode) {
    int before = frame;
    keepPlace(Schedule.of(clip().withMode(mode)), frame);
    if (!playing) {
      rewind();
    }
    tellIfMovedFrom(before);
  }

  /** Changes the frames, and stays on the same index, or on the last if there are now too few. */
  public void setFrames(List<Frame> frames) {
    setClip(clip().withFrames(frames));
  }

  /** Takes the speed, mode and frames of an edited clip, by the rules of their own methods. */
  public void setClip(Clip clip) {
    boolean modeChanged = !clip.mode().equals(clip().mode());
    int before = frame;
    keepPlace(Schedule.of(clip), frame);
    if (modeChanged && !playing) {
      rewind();
    }
    tellIfMovedFrom(before);
  }

  private void tellIfMovedFrom(int before) {
    if (frame != before) {
      untold = true;
      tellFrame();
    }
  }

  private void tellFrame() {
    if (untold && frame != Schedule.NO_FRAME) {
      untold = false;
      listener.frameEntered(frame);
    }
  }

  private void rewind() {
    commands++;
    moveTo(0);
  }

  private void keepPlace(Schedule next, int wanted) {
    commands++;
    boolean returning = schedule.isReturning(step());
    long spent = positionNanos() - schedule.startOf(step());
    schedule = next;
    int count = clip().frames().size();
    if (wanted == Schedule.NO_FRAME || count == 0) {
      rewind();
      playing &= count > 0;
      return;
    }
    int kept = Math.min(wanted, count - 1);
    moveTo(returning ? next.returningStepOf(kept) : next.outwardStepOf(kept));
    leftNanos -= Math.max(0, Math.min(spent, leftNanos - 1));
  }

  /** Goes through each step up to the one under way at this time, or the last pass's worth. */
  private void catchUp(long time) {
    long target = schedule.stepAt(time);
    long last = Math.min(target, schedule.lastStep());
    if (last - schedule.passLength() > step()) {
      moveTo(last - schedule.passLength());
    }
    for (long steps = target - step(); steps > 0; steps--) {
      if (!stepOn(0)) {
        return;
      }
    }
    leftNanos = Math.max(0, endNanos - time);
  }

  /** Enters the next step. False if there is none, or if the listener has taken over. */
  private boolean stepOn(long remainder) {
    int commandsBefore = ++commands;
    if (stepInPass + 1 < schedule.passLength()) {
      stepInPass++;
    } else if (schedule.loops()) {
      pass++;
      stepInPass = 0;
    } else {
      // A finished clip rests at the start of its last step.
      moveTo(step());
      playing = false;
      listener.finished();
      return false;
    }
    enterStep(endNanos);
    // Steps have no length once the schedule's time has reached the largest long.
    long left = Math.max(0, leftNanos - remainder);
    untold = true;
    if (stepInPass == 0) {
      listener.looped();
    }
    tellFrame();
    if (commands != commandsBefore) {
      return false;
    }
    leftNanos = left;
    return true;
  }

  private void moveTo(long step) {
    int length = schedule.passLength();
    pass = step / Math.max(1, length);
    stepInPass = (int) (step - pass * length);
    if (length > 0) {
      enterStep(schedule.startOf(step));
    } else {
      frame = Schedule.NO_FRAME;
      endNanos = 0;
      leftNanos = 0;
    }
  }

  private void enterStep(long startNanos) {
    frame = schedule.frameOf(stepInPass);
    endNanos = schedule.endOf(pass, stepInPass);
    leftNanos = endNanos - startNanos;
  }

  private long step() {
    return pass * schedule.passLength() + stepInPass;
  }

  private static long saturatedSum(long a, long b) {
    return a > Long.MAX_VALUE - b ? Long.MAX_VALUE : a + b;
  }

  /**
   * How far into its schedule the player is: the time at which {@link Schedule#frameAt} shows this.
   */
  public long positionNanos() {
    return endNanos - leftNanos;
  }
}
