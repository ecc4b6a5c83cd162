package framewalk.benchmarks;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.slicing.grid.Walkers;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.ui.shell.HeadlessWindow;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The JavaFX thread's time from an edit or a step to the end of the layout pass in which our views
 * paint. What follows is JavaFX's own: putting those pixels on the screen.
 */
public final class ResponseBenchmark {
  private static final int WARM_UP = 40;
  private static final int RUNS = 60;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** A square sheet, with so many clips of as many frames each. */
  private record Subject(int side, int clips) {}

  private ResponseBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Scratch.folder();
    try (HeadlessWindow window = new HeadlessWindow(folder)) {
      window.maximise();

      Map<String, IntConsumer> actions = new LinkedHashMap<>();
      actions.put("step", run -> window.session().transport().showFrame(run % 8));
      actions.put(
          "change FPS",
          run -> window.session().editor().editClips("FPS", clip -> clip.withFps(5 + run % 10)));
      actions.put(
          "move the hotspot",
          run ->
              window
                  .session()
                  .editor()
                  .editClips("Hotspot", clip -> clip.withHotspot(new Point(10 + run % 9, 30))));
      actions.put(
          "flip",
          run ->
              window
                  .session()
                  .editor()
                  .editClips("Flip", clip -> clip.withFlip(clip.flip().withX(run % 2 == 0))));
      for (Subject subject :
          List.of(new Subject(256, 8), new Subject(8192, 8), new Subject(8192, 256))) {
        window.closeDocument();
        window.open(document(folder, subject));
        window.run(() -> window.session().transport().showFrame(0));
        System.out.printf(
            Locale.ROOT,
            "%1$d×%1$d sheet, %2$d frames, in a window of %3$.0f×%4$.0f%n",
            subject.side(),
            subject.clips() * subject.clips(),
            window.call(window.scene()::getWidth),
            window.call(window.scene()::getHeight));
        actions.forEach(
            (name, action) -> System.out.println("  " + name + ": " + measure(window, action)));
      }
    }
  }

  private static Path document(Path folder, Subject subject) {
    Art.write(folder.resolve("sheet.png"), Walkers.sheet(subject.side() / 32, 32, 32));
    List<Clip> clips =
        IntStream.range(0, subject.clips())
            .mapToObj(
                row ->
                    Clip.of(
                        "row" + row,
                        IntStream.range(0, subject.clips())
                            .mapToObj(i -> Frame.of(new Rect(32 * i, 32 * row, 32, 32)))
                            .toList()))
            .toList();
    return Clips.write(
        folder.resolve("a.clips.json"),
        Document.of(List.of(Sheet.of("sheet.png").withGrid(Grid.of(32, 32))), clips));
  }

  private static String measure(HeadlessWindow window, IntConsumer action) {
    AtomicLong spent = new AtomicLong();
    Runnable begin = () -> spent.addAndGet(-cpuNanos());
    Runnable end = () -> spent.addAndGet(cpuNanos());
    window.run(
        () -> {
          window.scene().addPreLayoutPulseListener(begin);
          window.scene().addPostLayoutPulseListener(end);
        });
    double[] millis = new double[RUNS];
    for (int run = -WARM_UP; run < RUNS; run++) {
      int number = run + WARM_UP;
      window.run(
          () -> {
            spent.set(0);
            begin.run();
            action.accept(number);
            end.run();
          });
      window.awaitPulse();
      millis[Math.max(0, run)] = window.call(spent::get) / 1e6;
    }
    window.run(
        () -> {
          window.scene().removePreLayoutPulseListener(begin);
          window.scene().removePostLayoutPulseListener(end);
        });
    Arrays.sort(millis);
    return String.format(
        Locale.ROOT,
        "%.2f ms, and %.2f at the 95th percentile",
        millis[RUNS / 2],
        millis[RUNS * 95 / 100]);
  }

  private static long cpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }
}
