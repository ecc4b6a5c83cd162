package framewalk.session.pack;

import framewalk.model.FramewalkException;
import framewalk.task.MemoryTurns;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;

/**
 * Reads a tree of art on all cores, and tells a listener of each entry as it is read. Thread-safe.
 */
public final class PackScan implements AutoCloseable {
  private static final int MOST_FILES = 50_000;
  private static final int MOST_FOLDERS = 20_000;
  private static final int CHECKS_AT_A_TIME = 200;

  private final Claims claims = new Claims();
  private final MemoryTurns turns = new MemoryTurns();
  private final StepTree tree;
  private final int cores = Runtime.getRuntime().availableProcessors();
  private final ExecutorService workers =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "pack scan");
            thread.setDaemon(true);
            return thread;
          });
  private final Deque<Map.Entry<StepTree.Node, BooleanSupplier>> toCheck = new ArrayDeque<>();
  private int working;
  private boolean checking;
  private boolean closed;

  private PackScan(Path folder, PackListener listener) {
    tree = new StepTree(FolderStep.of(folder), listener);
  }

  /** Returns at once. */
  public static PackScan start(Path folder, PackListener listener) {
    PackScan scan = new PackScan(folder, listener);
    scan.hireWorkers();
    return scan;
  }

  /** The whole pack, in the order of display. Interrupting the thread cancels it. Slow. */
  public static List<PackEntry> readAll(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new FramewalkException(
              (Files.exists(folder) ? "this is not a folder" : "there is no such folder")
                  + "; give the folder of a pack")
          .at(folder);
    }
    try (PackScan scan = start(folder, (went, came) -> {})) {
      return scan.awaitEntries();
    }
  }

  /**
   * Waits until nothing is left to read or to check, and gives all entries in the order of display.
   */
  public synchronized List<PackEntry> awaitEntries() {
    try {
      while (!closed && (working > 0 || checking)) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    return tree.nodes().stream().flatMap(node -> node.entries.stream()).toList();
  }

  /** What is shown under these folders is read first. */
  public synchronized void setInView(Set<String> folders) {
    tree.setInView(folders);
  }

  /**
   * Looks at the next 200 files and folders in turn, and reads again the part of the pack that has
   * changed. It returns at once; call it several times a second.
   */
  public synchronized void checkFiles() {
    if (closed || checking || working > 0) {
      return;
    }
    checking = true;
    workers.execute(this::check);
  }

  private void check() {
    if (toCheck.isEmpty()) {
      claims.dropMissing();
      synchronized (this) {
        tree.nodes()
            .forEach(node -> node.checks.forEach(check -> toCheck.add(Map.entry(node, check))));
      }
    }
    Set<StepTree.Node> changed = new HashSet<>();
    for (int i = 0; i < CHECKS_AT_A_TIME && !toCheck.isEmpty(); i++) {
      Map.Entry<StepTree.Node, BooleanSupplier> next = toCheck.remove();
      if (!next.getValue().getAsBoolean()) {
        changed.add(next.getKey());
      }
    }
    toCheck.removeIf(next -> changed.contains(next.getKey()));
    synchronized (this) {
      changed.forEach(tree::queue);
      checking = false;
      hireWorkers();
      notifyAll();
    }
  }

  /** Stops the work. The listener hears no more, and the entries that it has stay usable. */
  @Override
  public synchronized void close() {
    closed = true;
    workers.shutdownNow();
    notifyAll();
  }

  private synchronized void hireWorkers() {
    while (!closed && working < cores && tree.hasWaiting()) {
      StepTree.Node node = tree.take().orElseThrow();
      boolean tooMuch = tree.filesFound() > MOST_FILES || tree.folderCount() > MOST_FOLDERS;
      working++;
      workers.execute(
          () ->
              finish(
                  node,
                  tooMuch && node.step instanceof FolderStep step
                      ? refusal(step)
                      : turns.run(() -> run(node.step), ScanStep.Outcome::ranOutOfMemory)));
    }
  }

  private static ScanStep.Outcome refusal(FolderStep step) {
    return failure(
        step,
        new FramewalkException(
            "the pack is over the limit of 50,000 images or 20,000 folders; open this folder by itself"));
  }

  private ScanStep.Outcome run(ScanStep step) {
    try {
      return step.run(claims);
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      // One file that trips a fault of ours must not end the scan of all the others.
      return failure(
          step,
          new FramewalkException(
              "it could not be read (" + e + "); open it by itself to learn more", e));
    }
  }

  private static ScanStep.Outcome failure(ScanStep step, FramewalkException problem) {
    List<Path> files =
        new ArrayList<>(step instanceof FolderStep folder ? folder.folders() : List.of());
    files.addAll(step.files());
    return new ScanStep.Outcome(
        List.of(PackEntry.unread(files, step.place().path(), problem)), List.of(), List.of());
  }

  private synchronized void finish(StepTree.Node node, ScanStep.Outcome outcome) {
    working--;
    if (closed) {
      return;
    }
    tree.finish(node, outcome);
    if (working == 0 && !tree.hasWaiting()) {
      tree.nodes().stream().filter(PackScan::hasNewOwners).forEach(tree::queue);
    }
    hireWorkers();
    if (working == 0) {
      tree.flush();
      notifyAll();
    }
  }

  /** A clip file may have claimed images in a folder that was read before its own. */
  private static boolean hasNewOwners(StepTree.Node node) {
    return node.checks.stream()
        .anyMatch(check -> check instanceof Claims.Unchanged && !check.getAsBoolean());
  }
}
