package framewalk.benchmarks;

import framewalk.session.open.SheetOptions;
import framewalk.session.pack.LoneCharacter;
import framewalk.session.pack.PackEntry;
import framewalk.session.pack.PackScan;
import framewalk.testing.Packs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/**
 * Scans packs of 500 and 5,000 images, and times {@code export --each} against a loop. Needs Linux.
 * The arguments {@code scan} and {@code export} each run one half.
 */
public final class PackBenchmark {
  private static final List<String> ACTIONS = List.of("Idle", "Run", "Jump", "Attack", "Die");
  private static final int RUNS = 9;
  private static final int EXPORTED_CHARACTERS = 100;

  /** Where a character's strips lie. */
  private enum Tree {
    WORLDS("World%3$d/Hero%1$d/%2$s.png"),
    FOLDERS("Hero%d/%s.png"),
    FLAT("Hero%d_%s.png");

    private final String path;

    Tree(String path) {
      this.path = path;
    }

    Path write(int characters) throws IOException {
      Packs pack = new Packs(Scratch.folder());
      for (int i = 0; i < characters; i++) {
        for (String action : ACTIONS) {
          pack.strips(i, String.format(Locale.ROOT, path, i, action, i / 25));
        }
      }
      return pack.folder();
    }
  }

  private PackBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (!List.of(arguments).equals(List.of("export"))) {
      PackScan.readAll(Tree.WORLDS.write(50));
      for (Tree tree : Tree.values()) {
        for (int images : List.of(500, 5_000)) {
          scan(tree, images);
        }
      }
    }
    if (!List.of(arguments).equals(List.of("scan"))) {
      compareExports();
    }
  }

  private static void scan(Tree tree, int images) throws IOException {
    int characters = images / ACTIONS.size();
    Path pack = tree.write(characters);
    double asking = medianMillis(() -> LoneCharacter.in(pack, SheetOptions.AUTO));
    double first = medianMillis(() -> awaitFirstEntry(pack));
    long start = System.nanoTime();
    try (PackScan scan = PackScan.start(pack, (went, came) -> {})) {
      int cards = scan.awaitEntries().size();
      double seconds = (System.nanoTime() - start) / 1e9;
      double workers = workerSeconds();
      System.gc();
      System.out.printf(
          Locale.ROOT,
          "%-7s %4d images: not one character %3.0f ms; first entry %3.0f ms; %4d cards in %4.1f s on %.1f cores; %.1f ms of processor an image; heap %d MB of %d%n",
          tree.name().toLowerCase(Locale.ROOT),
          images,
          asking,
          first,
          cards,
          seconds,
          workers / seconds,
          1000 * workers / images,
          (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20,
          Runtime.getRuntime().maxMemory() >> 20);
    }
  }

  private static void awaitFirstEntry(Path pack) {
    CompletableFuture<List<PackEntry>> first = new CompletableFuture<>();
    PackScan scan = PackScan.start(pack, (went, came) -> first.complete(came));
    first.join();
    scan.close();
  }

  private static double workerSeconds() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("pack scan"))
        .mapToDouble(
            thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1e9)
        .sum();
  }

  private static double medianMillis(Runnable work) {
    double[] millis = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      work.run();
      millis[run] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    return millis[RUNS / 2];
  }

  private static void compareExports() throws IOException, InterruptedException {
    Path pack = Tree.FOLDERS.write(EXPORTED_CHARACTERS);
    Seconds each = export(pack, "--each");
    Seconds loop = new Seconds(0, 0);
    for (int i = 0; i < EXPORTED_CHARACTERS; i++) {
      loop = loop.plus(export(pack.resolve("Hero" + i), "--auto"));
    }
    Seconds.print(EXPORTED_CHARACTERS + " characters: export --each against a loop", each, loop);
  }

  private static Seconds export(Path folder, String flag) throws IOException, InterruptedException {
    return Seconds.run(
        Seconds.OURS, "export", folder, flag, "--format", "godot", "-o", Scratch.folder());
  }
}
