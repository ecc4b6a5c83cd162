package framewalk.task;

import java.util.concurrent.CancellationException;

/** How all long work on pixels is cancelled: its thread is interrupted, and it checks for that. */
public final class Cancellation {
  private Cancellation() {}

  /** Throws {@link CancellationException} if the thread was interrupted, and leaves it so. */
  public static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
