package framewalk.session.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;

/**
 * The steps of a scan, each under the one that asked for it, and the order to run them in. It runs
 * nothing itself, and is for one thread at a time.
 */
final class StepTree {
  /** Once this many entries are out, every other step finds folders, for the user to scroll to. */
  private static final int FIRST_ENTRIES = 12;

  /** A step, and what it last gave. */
  static final class Node {
    final ScanStep step;
    final int[] order;
    final long serial;
    List<PackEntry> entries = List.of();
    List<BooleanSupplier> checks = List.of();
    Map<ScanStep, Node> children = Map.of();
    boolean busy;

    private Node(ScanStep step, int[] order, long serial) {
      this.step = step;
      this.order = order;
      this.serial = serial;
    }
  }

  private static final Comparator<Node> IN_ORDER =
      Comparator.comparing((Node node) -> node.order, Arrays::compare)
          .thenComparingLong(node -> node.serial);

  private final PackListener listener;
  private final TreeSet<Node> all = new TreeSet<>(IN_ORDER);
  private final TreeSet<Node> waiting = new TreeSet<>(IN_ORDER);
  private final TreeSet<Node> waitingFolders = new TreeSet<>(IN_ORDER);
  private final TreeSet<Node> waitingInView = new TreeSet<>(IN_ORDER);

  /** Entries that are out of date, by their files. Each is shown until its successor comes. */
  private final Map<Path, List<PackEntry>> leaving = new HashMap<>();

  private Set<String> inView = Set.of();
  private long made;
  private long taken;
  private int entryCount;
  private int filesRead;
  private int filesWaiting;
  private int folderCount;

  StepTree(ScanStep first, PackListener listener) {
    this.listener = listener;
    add(first, new int[0]);
  }

  private Node add(ScanStep step, int[] order) {
    Node node = new Node(step, order, made++);
    all.add(node);
    queue(node);
    if (step instanceof FolderStep) {
      folderCount++;
    }
    return node;
  }

  /** Has it run, unless it is about to already, or is gone. */
  void queue(Node node) {
    if (node.busy || !all.contains(node)) {
      return;
    }
    node.busy = true;
    filesWaiting += node.step.files().size();
    waiting.add(node);
    if (node.step instanceof FolderStep) {
      waitingFolders.add(node);
    }
    if (isInView(node)) {
      waitingInView.add(node);
    }
  }

  private boolean isInView(Node node) {
    return inView.contains(node.step.place().path()) || inView.contains(node.step.place().above());
  }

  void setInView(Set<String> folders) {
    inView = Set.copyOf(folders);
    waitingInView.clear();
    waiting.stream().filter(this::isInView).forEach(waitingInView::add);
  }

  /** The step to run next. */
  Optional<Node> take() {
    TreeSet<Node> first =
        entryCount >= FIRST_ENTRIES && !waitingFolders.isEmpty() && taken++ % 2 == 0
            ? waitingFolders
            : waitingInView;
    Optional<Node> next = Optional.ofNullable((first.isEmpty() ? waiting : first).pollFirst());
    next.ifPresent(this::unqueue);
    return next;
  }

  private void unqueue(Node node) {
    waiting.remove(node);
    waitingFolders.remove(node);
    waitingInView.remove(node);
  }

  boolean hasWaiting() {
    return !waiting.isEmpty();
  }

  /** Takes what a step gave, and tells the listener. Further steps that it gave before are kept. */
  void finish(Node node, ScanStep.Outcome outcome) {
    if (!all.contains(node)) {
      return;
    }
    node.busy = false;
    filesWaiting -= node.step.files().size();
    List<PackEntry> went = new ArrayList<>(node.entries);
    Map<ScanStep, Node> before = new HashMap<>(node.children);
    node.entries = outcome.entries();
    node.checks = outcome.checks();
    node.children = new HashMap<>();
    for (ScanStep step : outcome.next()) {
      int[] order = Arrays.copyOf(node.order, node.order.length + 1);
      order[node.order.length] = node.children.size();
      Node kept = before.remove(step);
      node.children.put(step, kept != null ? kept : add(step, order));
    }
    before.values().forEach(gone -> remove(gone, went));
    entryCount += node.entries.size() - went.size();
    filesRead += fileCount(node.entries) - fileCount(went);
    went.forEach(
        entry ->
            entry
                .files()
                .forEach(
                    file -> leaving.computeIfAbsent(file, first -> new ArrayList<>()).add(entry)));
    tell(node.entries.stream().flatMap(entry -> entry.files().stream()).toList(), node.entries);
    listener.progressed(filesRead, filesFound());
  }

  /** Tells of the entries that went and got no successor. */
  void flush() {
    tell(List.copyOf(leaving.keySet()), List.of());
  }

  private void tell(List<Path> files, List<PackEntry> came) {
    List<PackEntry> went =
        files.stream()
            .flatMap(file -> leaving.getOrDefault(file, List.of()).stream())
            .distinct()
            .toList();
    for (PackEntry entry : went) {
      entry
          .files()
          .forEach(
              file ->
                  leaving.computeIfPresent(
                      file,
                      (same, entries) ->
                          entries.remove(entry) && entries.isEmpty() ? null : entries));
    }
    if (!went.isEmpty() || !came.isEmpty()) {
      listener.entriesChanged(went, came);
    }
  }

  private static int fileCount(List<PackEntry> entries) {
    return entries.stream().mapToInt(entry -> entry.files().size()).sum();
  }

  private void remove(Node node, List<PackEntry> went) {
    all.remove(node);
    unqueue(node);
    filesWaiting -= node.busy ? node.step.files().size() : 0;
    folderCount -= node.step instanceof FolderStep ? 1 : 0;
    went.addAll(node.entries);
    node.children.values().forEach(child -> remove(child, went));
  }

  int filesFound() {
    return filesRead + filesWaiting;
  }

  int folderCount() {
    return folderCount;
  }

  /** Every step, in the order of display. */
  List<Node> nodes() {
    return List.copyOf(all);
  }
}
