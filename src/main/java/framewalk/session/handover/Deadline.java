package framewalk.session.handover;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** Closes a channel when time runs out, which ends any call that is blocked on it. */
final class Deadline extends TimerTask {
  private static final Timer TIMER = new Timer("framewalk-deadline", /* isDaemon= */ true);

  private final Closeable channel;

  private Deadline(Closeable channel) {
    this.channel = channel;
  }

  static Deadline start(Closeable channel, Duration time) {
    Deadline deadline = new Deadline(channel);
    TIMER.schedule(deadline, time.toMillis());
    return deadline;
  }

  /** Lets the channel stay open. Throws if it is too late for that. */
  void meet() throws IOException {
    if (!cancel()) {
      throw new IOException("the other process did not answer in time");
    }
  }

  @Override
  public void run() {
    try {
      channel.close();
    } catch (IOException e) {
      // The channel counts as closed even so.
    }
  }
}
