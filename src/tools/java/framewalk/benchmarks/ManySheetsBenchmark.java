package framewalk.benchmarks;

import framewalk.image.png.PngEncoder;
import framewalk.testing.Art;
import framewalk.ui.shell.HeadlessWindow;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import javafx.scene.control.ComboBox;

/** What a folder of many numbered frames costs in the window, beside a folder of 20. */
public final class ManySheetsBenchmark {
  private static final List<Integer> FILES = List.of(20, 2_000, 20_000);
  private static final int CLICKS = 9;
  private static final long IDLE_MILLIS = 8_000;

  /** Long enough for new files to be trusted by their dates, and for the compiler to rest. */
  private static final long SETTLE_MILLIS = 6_000;

  private record Cost(double firstClickMillis, double clickMillis, double idlePercent) {}

  private ManySheetsBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Scratch.folder();
    try (HeadlessWindow window = new HeadlessWindow(folder)) {
      measure(window, frames(folder.resolve("warm-up"), 200));
      System.out.println("| Files | First click, ms | Later clicks, ms | Paused, % of a core |");
      Cost peer = null;
      for (int files : FILES) {
        Cost cost = measure(window, frames(folder.resolve("frames" + files), files));
        peer = peer == null ? cost : peer;
        System.out.printf(
            Locale.ROOT,
            "| %d | %s | %s | %s |%n",
            files,
            beside(cost.firstClickMillis(), peer.firstClickMillis()),
            beside(cost.clickMillis(), peer.clickMillis()),
            beside(cost.idlePercent(), peer.idlePercent()));
      }
    }
  }

  private static String beside(double value, double peer) {
    return String.format(Locale.ROOT, "%.1f (%.1f×)", value, value / peer);
  }

  private static Path frames(Path folder, int count) throws IOException {
    Files.createDirectory(folder);
    byte[] png = PngEncoder.encode(Art.numbered(16, 16));
    for (int i = 0; i < count; i++) {
      Files.write(folder.resolve("run_" + i + ".png"), png);
    }
    return folder;
  }

  private static Cost measure(HeadlessWindow window, Path frames) {
    window.open(frames);
    window.run(() -> window.session().transport().showFrame(0));
    double first = clickMillis(window);
    double later =
        DoubleStream.generate(() -> clickMillis(window))
            .limit(CLICKS)
            .sorted()
            .toArray()[CLICKS / 2];
    long before = javaThreadNanosAfter(SETTLE_MILLIS);
    long after = javaThreadNanosAfter(IDLE_MILLIS);
    return new Cost(first, later, (after - before) / 1e4 / IDLE_MILLIS);
  }

  /** The JavaFX thread's processor time to open the list of sheets and lay it out. */
  private static double clickMillis(HeadlessWindow window) {
    ComboBox<?> list = (ComboBox<?>) window.call(() -> window.scene().lookup("#sheet-chooser"));
    Supplier<Long> nanos = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
    long before = window.call(nanos);
    window.run(list::show);
    window.awaitPulse();
    long after = window.call(nanos);
    window.run(list::hide);
    window.awaitPulse();
    return (after - before) / 1e6;
  }

  /** Idling can only be measured over real time. */
  private static long javaThreadNanosAfter(long millis) {
    return CompletableFuture.supplyAsync(
            ManySheetsBenchmark::javaThreadNanos,
            CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS))
        .join();
  }

  private static long javaThreadNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds())
        .map(threads::getThreadCpuTime)
        .filter(nanos -> nanos > 0)
        .sum();
  }
}
