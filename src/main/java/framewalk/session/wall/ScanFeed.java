package framewalk.session.wall;

import framewalk.session.pack.PackEntry;
import framewalk.session.pack.PackListener;
import framewalk.session.pack.PackScan;
import framewalk.task.Jobs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings a scan's findings to the wall's thread, in as few turns as that thread has time for. */
public final class ScanFeed {
  private final Jobs jobs;
  private final Runnable whenChanged;
  private final Queue<Runnable> arrived = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean turnAsked = new AtomicBoolean();
  private final PackScan scan;
  private volatile DoubleConsumer progress = fraction -> {};
  private Set<String> inView = Set.of();
  private boolean complete;
  private boolean stopped;

  ScanFeed(
      Path folder,
      Jobs jobs,
      String label,
      BiConsumer<List<PackEntry>, List<PackEntry>> receiver,
      Runnable whenChanged) {
    this.jobs = jobs;
    this.whenChanged = whenChanged;
    scan =
        PackScan.start(
            folder,
            new PackListener() {
              @Override
              public void entriesChanged(List<PackEntry> went, List<PackEntry> came) {
                pass(() -> receiver.accept(went, came));
              }

              @Override
              public void progressed(int read, int found) {
                progress.accept(read / (found + 1.0));
              }
            });
    jobs.start(label, this::await, entries -> pass(() -> complete = true));
  }

  private List<PackEntry> await(DoubleConsumer progress) {
    this.progress = progress;
    try {
      return scan.awaitEntries();
    } catch (CancellationException e) {
      scan.close();
      pass(() -> stopped = true);
      throw e;
    } finally {
      this.progress = fraction -> {};
    }
  }

  private void pass(Runnable finding) {
    arrived.add(finding);
    if (!turnAsked.getAndSet(true)) {
      jobs.inForeground(
          () -> {
            turnAsked.set(false);
            Stream.generate(arrived::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
            whenChanged.run();
          });
    }
  }

  public boolean isReading() {
    return !complete && !stopped;
  }

  /** Whether the user cancelled it, so that cards are missing and the disk is not followed. */
  public boolean isStopped() {
    return stopped;
  }

  /** The rest of these cards' folders is read before the others. */
  public void readFirst(List<Card> cards) {
    Set<String> folders =
        cards.stream().map(card -> card.entry().folder()).collect(Collectors.toSet());
    if (isReading() && !folders.equals(inView)) {
      inView = folders;
      scan.setInView(folders);
    }
  }

  /** To be called often. */
  public void checkFiles() {
    scan.checkFiles();
  }

  public void close() {
    scan.close();
  }
}
