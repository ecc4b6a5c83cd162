package framewalk.benchmarks;

import framewalk.testing.Packs;
import framewalk.ui.shell.HeadlessWindow;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;

/** The pack view on 500 and 5,000 images: its first cards, its scrolling and its memory. */
public final class WallBenchmark {
  private static final List<String> ACTIONS = List.of("Idle", "Run", "Jump", "Attack", "Die");
  private static final int RUNS = 9;
  private static final int SCROLLED_FRAMES = 600;

  /** Pixels a frame, which brings a new row of cards in every fifth. */
  private static final double STEP = 40;

  private WallBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Scratch.folder();
    try (HeadlessWindow window = new HeadlessWindow(folder)) {
      window.maximise();
      for (int images : List.of(500, 5_000)) {
        Path pack = write(folder.resolve("pack" + images), images / ACTIONS.size());
        double[][] millis = new double[2][RUNS];
        for (int run = 0; run < RUNS; run++) {
          millis[0][run] = time(window, () -> window.openPack(pack));
          millis[1][run] = time(window, () -> window.open(pack.resolve("World0/Hero0/Run.png")));
        }
        Stream.of(millis).forEach(Arrays::sort);
        window.openPack(pack);
        window.awaitJobs();
        double[] frames = scroll(window);
        System.gc();
        System.out.printf(
            Locale.ROOT,
            "%d images: first cards %.0f ms against %.0f for one sheet; a scrolled frame %.1f ms, and %.1f at the 95th percentile; heap %d MB of %d%n",
            images,
            millis[0][RUNS / 2],
            millis[1][RUNS / 2],
            frames[SCROLLED_FRAMES / 2],
            frames[SCROLLED_FRAMES * 95 / 100],
            (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20,
            Runtime.getRuntime().maxMemory() >> 20);
        window.closeDocument();
      }
    }
  }

  private static Path write(Path folder, int characters) {
    Packs pack = new Packs(folder);
    for (int i = 0; i < characters; i++) {
      String place = "World" + i / 25 + "/Hero" + i + "/";
      pack.strips(
          i, ACTIONS.stream().map(action -> place + action + ".png").toArray(String[]::new));
    }
    return folder;
  }

  private static double time(HeadlessWindow window, Runnable opening) {
    long start = System.nanoTime();
    opening.run();
    double millis = (System.nanoTime() - start) / 1e6;
    window.closeDocument();
    window.awaitPulse();
    return millis;
  }

  /**
   * All of the JavaFX thread's processor time in each frame, sorted. It turns round at the ends.
   */
  private static double[] scroll(HeadlessWindow window) {
    Node wall = window.call(() -> window.scene().lookup("#wall"));
    ScrollBar bar = (ScrollBar) window.call(() -> wall.lookup(".scroll-bar"));
    double[] millis = new double[SCROLLED_FRAMES];
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    window.run(
        () ->
            new AnimationTimer() {
              private int frame = -1;
              private long before;
              private double step = STEP;

              @Override
              public void handle(long pulse) {
                long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                millis[Math.max(0, frame)] = (now - before) / 1e6;
                before = now;
                if (bar.getValue() + step < 0 || bar.getValue() + step > bar.getMax()) {
                  step = -step;
                }
                bar.setValue(bar.getValue() + step);
                if (++frame == SCROLLED_FRAMES) {
                  stop();
                  done.complete(true);
                }
              }
            }.start());
    done.join();
    Arrays.sort(millis);
    return millis;
  }
}
