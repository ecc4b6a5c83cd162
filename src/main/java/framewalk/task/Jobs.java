package framewalk.task;

import framewalk.model.FramewalkException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs slow work in the background, and hands its results back on the editor's thread. */
public final class Jobs {
  /**
   * Work that the user is waiting for.
   *
   * @param fraction how much is done, from 0 to 1; negative while that is not known
   */
  public record Progress(String label, double fraction) {}

  private static final double SMALLEST_STEP = 0.01;

  private final Executor workers;
  private final Executor writer;
  private final Executor foreground;
  private final Consumer<Throwable> failures;
  private final List<Runnable> listeners = new ArrayList<>();
  private final Map<Job, Progress> running = new LinkedHashMap<>();
  private final Set<Future<?>> quiet = new HashSet<>();
  private boolean closed;

  /**
   * Takes the threads to use.
   *
   * @param writer runs one task at a time, so that saves land in order
   * @param failures is told, in the foreground, of whatever the work throws
   */
  public Jobs(
      Executor workers, Executor writer, Executor foreground, Consumer<Throwable> failures) {
    this.workers = workers;
    this.writer = writer;
    this.foreground =
        result ->
            foreground.execute(
                () -> {
                  if (!closed) {
                    result.run();
                  }
                });
    this.failures = failures;
  }

  /** Told whenever {@link #progress} changes. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  public void removeListener(Runnable listener) {
    listeners.remove(listener);
  }

  public Optional<Progress> progress() {
    return running.values().stream().reduce((older, newer) -> newer);
  }

  /** Work that shows progress and can be cancelled. It is given something to report progress to. */
  public <T> Runnable start(String label, Function<DoubleConsumer, T> work, Consumer<T> done) {
    return start(label, work, done, failures::accept);
  }

  /** The same, for work whose refusal is shown in a place of its own. */
  public <T> Runnable start(
      String label,
      Function<DoubleConsumer, T> work,
      Consumer<T> done,
      Consumer<FramewalkException> refused) {
    Function<DoubleConsumer, Runnable> outcome =
        progress -> {
          try {
            T result = work.apply(progress);
            return () -> done.accept(result);
          } catch (FramewalkException e) {
            return () -> refused.accept(e);
          }
        };
    Job job = new Job(label, outcome);
    running.put(job, new Progress(label, -1));
    changed();
    workers.execute(job.task);
    return () -> cancel(job);
  }

  /** Interrupts all work that shows progress, and drops its results. */
  public void cancel() {
    List.copyOf(running.keySet()).forEach(this::cancel);
  }

  /** Interrupts all work but writes, and drops every result that is still to come. */
  public void close() {
    closed = true;
    cancel();
    quiet.forEach(task -> task.cancel(true));
  }

  private void cancel(Job job) {
    job.task.cancel(true);
    running.remove(job);
    changed();
  }

  /** Work that the user need not know of. */
  public <T> void quietly(Supplier<T> work, Consumer<T> done, Runnable failed) {
    FutureTask<Boolean> task = new FutureTask<>(() -> attempt(work, done, failed), true);
    quiet.removeIf(Future::isDone);
    quiet.add(task);
    workers.execute(task);
  }

  /** For threads that no job started: runs this in the foreground, unless the jobs are closed. */
  public void inForeground(Runnable result) {
    foreground.execute(result);
  }

  /** Work that writes, and so is never interrupted or overtaken. */
  public void write(Runnable work, Runnable done) {
    Supplier<Boolean> writing =
        () -> {
          work.run();
          return true;
        };
    inTurn(writing, written -> done.run(), () -> {});
  }

  /** Work that takes its turn with the writes, and so sees all those before it and none after. */
  public <T> void inTurn(Supplier<T> work, Consumer<T> done, Runnable failed) {
    writer.execute(() -> attempt(work, done, failed));
  }

  private <T> void attempt(Supplier<T> work, Consumer<T> done, Runnable failed) {
    try {
      T result = work.get();
      foreground.execute(() -> deliver(result, done));
    } catch (RuntimeException | Error e) {
      foreground.execute(
          () -> {
            failed.run();
            if (!(e instanceof CancellationException)) {
              failures.accept(e);
            }
          });
    }
  }

  private <T> void deliver(T result, Consumer<T> done) {
    try {
      done.accept(result);
    } catch (FramewalkException refusal) {
      failures.accept(refusal);
    }
  }

  private void changed() {
    List.copyOf(listeners).forEach(Runnable::run);
  }

  /** Its outcome is dropped once it is cancelled: an interrupt also breaks any file being read. */
  private final class Job {
    private final String label;
    private final FutureTask<Boolean> task;
    private double reported;

    Job(String label, Function<DoubleConsumer, Runnable> work) {
      this.label = label;
      Consumer<Runnable> unlessCancelled =
          outcome -> {
            if (finish()) {
              outcome.run();
            }
          };
      task =
          new FutureTask<>(
              () -> attempt(() -> work.apply(this::report), unlessCancelled, this::finish), true);
    }

    private void report(double fraction) {
      if (fraction - reported >= SMALLEST_STEP) {
        reported = fraction;
        foreground.execute(
            () -> {
              running.replace(this, new Progress(label, fraction));
              changed();
            });
      }
    }

    private boolean finish() {
      boolean wanted = running.remove(this) != null;
      changed();
      return wanted;
    }
  }
}
