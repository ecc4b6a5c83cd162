package framewalk.benchmarks;

import framewalk.image.png.PngEncoder;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.storage.StagedWrite;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import framewalk.testing.Desk;
import framewalk.ui.shell.HeadlessWindow;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the time to open, edit, undo and save grows with the document, and whether the heap stays
 * flat.
 */
public final class GrowthBenchmark {
  private static final List<Integer> FRAMES = List.of(1_000, 10_000, 100_000);
  private static final int RUNS = 9;
  private static final int RELOADS = 500;

  private GrowthBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Scratch.folder();
    Art.write(folder.resolve("sheet.png"), Art.numbered(1024, 1024));
    System.out.println("Microseconds a frame; linear growth keeps a column level.");
    System.out.println("| Frames | Clips | Open | Edit | Undo | Save |");
    timeOnce(document(folder, 20_000, 20), 20_000);
    for (int framesAClip : List.of(20, Integer.MAX_VALUE)) {
      for (int frames : FRAMES) {
        int each = Math.min(frames, framesAClip);
        System.out.println(
            "| "
                + frames
                + " | "
                + frames / each
                + " | "
                + timeOnce(document(folder, frames, each), frames)
                + " |");
      }
    }
    measureHeap(folder);
  }

  private static Path document(Path folder, int frames, int framesAClip) {
    IntFunction<Frame> frame = i -> Frame.of(new Rect(i % 128 * 8, i / 128 % 128 * 8, 8, 8));
    List<Clip> clips =
        IntStream.range(0, frames / framesAClip)
            .mapToObj(
                clip ->
                    Clip.of(
                        "clip" + clip,
                        IntStream.range(clip * framesAClip, (clip + 1) * framesAClip)
                            .mapToObj(frame)
                            .toList()))
            .toList();
    return Clips.write(folder.resolve("a.clips.json"), Clips.documentOf().withClips(clips));
  }

  private static String timeOnce(Path file, int frames) {
    Desk desk = new Desk();
    List<Runnable> steps =
        List.of(
            () -> desk.open(file),
            () ->
                desk.editor.editClips(
                    "Hold", clip -> clip.withEachFrame(frame -> frame.withHold(2))),
            () -> desk.editor.undo(),
            () -> desk.save(file));
    long[][] nanos = new long[steps.size()][RUNS];
    for (int run = 0; run < RUNS; run++) {
      for (int step = 0; step < steps.size(); step++) {
        long start = System.nanoTime();
        steps.get(step).run();
        desk.runAll();
        nanos[step][run] = System.nanoTime() - start;
      }
    }
    return Stream.of(nanos)
        .map(
            runs ->
                String.format(
                    Locale.ROOT,
                    "%.2f",
                    Arrays.stream(runs).sorted().toArray()[RUNS / 2] / 1e3 / frames))
        .collect(Collectors.joining(" | "));
  }

  /** In the real window, on a headless screen, since its views could hold on to things too. */
  private static void measureHeap(Path folder) {
    Path file = document(folder, 200, 20);
    Path other = Clips.write(folder.resolve("other.clips.json"), Clips.read(file));
    try (HeadlessWindow window = new HeadlessWindow(folder)) {
      window.open(file);
      window.run(() -> window.session().transport().showFrame(0));
      double[] millis = new double[RELOADS];
      reportHeap(
          "reloads",
          RELOADS,
          round -> millis[round - 1] = reload(window, folder.resolve("sheet.png"), round));
      Arrays.sort(millis);
      System.out.printf(
          Locale.ROOT,
          "From a save to its picture: %.0f ms, and %.0f at worst%n",
          millis[RELOADS / 2],
          millis[RELOADS - 1]);
      reportHeap(
          "tabs opened and closed beside it",
          200,
          round -> {
            window.open(other);
            window.closeDocument();
          });
    }
  }

  private static double reload(HeadlessWindow window, Path sheet, int round) {
    byte[] png = PngEncoder.encode(Art.filled(1024, 1024, 0xff000000 | round));
    long start = System.nanoTime();
    window.awaitReload(() -> StagedWrite.save(sheet, png));
    return (System.nanoTime() - start) / 1e6;
  }

  private static void reportHeap(String what, int rounds, IntConsumer round) {
    List<String> megabytes = new ArrayList<>();
    for (int done = 1; done <= rounds; done++) {
      round.accept(done);
      if (done % (rounds / 5) == 0) {
        // The serial collector leaves some garbage in place in three collections of four.
        megabytes.add(
            String.format(
                Locale.ROOT,
                "%.1f",
                IntStream.range(0, 4).mapToLong(collection -> liveBytes()).min().orElseThrow()
                    / 1e6));
      }
    }
    System.out.println(
        "Heap in MB after each fifth of "
            + rounds
            + " "
            + what
            + ": "
            + String.join(", ", megabytes));
  }

  private static long liveBytes() {
    // A collection is skipped if it is asked for while JavaFX's renderer holds an array.
    WeakReference<Object> garbage = new WeakReference<>(new Object());
    while (!garbage.refersTo(null)) {
      System.gc();
    }
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
