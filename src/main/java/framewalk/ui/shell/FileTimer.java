package framewalk.ui.shell;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Says when to look at the disk. JavaFX's own timers would keep an idle window drawing. */
final class FileTimer {
  /** Leaves most of half a second for decoding and drawing. */
  private static final long CHECK_MILLIS = 120;

  private final Timer timer = new Timer("framewalk-watch", /* isDaemon= */ true);
  private final AtomicBoolean waiting = new AtomicBoolean();

  /** Runs {@code check} on the JavaFX thread, and skips its turns while that is busy. */
  void start(Runnable check) {
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            if (!waiting.getAndSet(true)) {
              Platform.runLater(
                  () -> {
                    waiting.set(false);
                    check.run();
                  });
            }
          }
        },
        CHECK_MILLIS,
        CHECK_MILLIS);
  }

  void stop() {
    timer.cancel();
  }
}
