package framewalk.session;

import framewalk.session.clipboard.Clipboard;
import framewalk.storage.Preferences;
import framewalk.storage.UserFolder;
import framewalk.task.Jobs;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** What lasts as long as the program runs, and is shared by all of its documents. */
public final class Program {
  private final UserFolder home;
  private final Preferences preferences;
  private final LongSupplier nanoClock;
  private final Executor foreground;
  private final Clipboard clipboard = new Clipboard();
  private final Executor workers = Executors.newCachedThreadPool(Program::daemon);
  private final Executor writer = Executors.newSingleThreadExecutor(Program::daemon);

  /** {@code foreground} is the thread that owns the documents. */
  public Program(UserFolder home, LongSupplier nanoClock, Executor foreground) {
    this.home = home;
    this.nanoClock = nanoClock;
    this.foreground = foreground;
    preferences = Preferences.load(home.preferences());
  }

  public UserFolder home() {
    return home;
  }

  public Preferences preferences() {
    return preferences;
  }

  public Clipboard clipboard() {
    return clipboard;
  }

  public LongSupplier nanoClock() {
    return nanoClock;
  }

  /** All jobs share one writer, so writes land in order whoever starts them. */
  public Jobs newJobs(Consumer<Throwable> failures) {
    return new Jobs(workers, writer, foreground, failures);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "framewalk-background");
    thread.setDaemon(true);
    return thread;
  }
}
