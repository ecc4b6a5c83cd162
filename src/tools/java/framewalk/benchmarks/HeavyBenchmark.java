package framewalk.benchmarks;

import framewalk.Main;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.testing.Art;
import framewalk.testing.HeavyArt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Rendered frames, loose sprites and many clips, at the usual size and ten times that. Each command
 * is a whole process under a 1 GB heap, beside a peer. Needs Linux.
 *
 * <p>With {@code -Drelease=JAR}, {@code check} is also compared with that release's. The arguments
 * are the multiples of the usual size to run; 1 and 10 by default.
 */
public final class HeavyBenchmark {
  private static final List<String> OURS =
      List.of("-cp", System.getProperty("java.class.path"), Main.class.getName());

  private record Seconds(double wall, double processor) {}

  private HeavyBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    for (String multiple : args.length == 0 ? List.of("1", "10") : List.of(args)) {
      int times = Integer.parseInt(multiple);
      rendered(130 * times);
      loose(400 * times);
      loose(6000 * times);
      clips(5000 * times);
    }
  }

  private static void rendered(int count) throws IOException, InterruptedException {
    Path folder = Scratch.folder();
    for (int i = 0; i < count; i++) {
      Art.write(
          folder.resolve("run_" + i + ".png"),
          HeavyArt.rendered(new Size(1920, 1080), new Rect(880, 400, 151, 301), i));
    }
    print(
        count + " rendered frames: export --trim against info",
        run(OURS, "export", folder, "--format", "godot", "--trim", "-o", Scratch.folder()),
        run(OURS, "info", folder));
  }

  private static void loose(int count) throws IOException, InterruptedException {
    Path sheet = Art.write(Scratch.folder().resolve("loose.png"), HeavyArt.loose(count));
    print(
        count + " loose sprites: info against detect",
        run(OURS, "info", sheet),
        run(OURS, "detect", sheet));
  }

  private static void clips(int count) throws IOException, InterruptedException {
    Path file = HeavyArt.clips(Scratch.folder(), count);
    Seconds check = run(OURS, "check", file);
    print(count + " clips: check against info", check, run(OURS, "info", file));
    String release = System.getProperty("release", "");
    // A slow release would take many minutes on more.
    if (!release.isEmpty() && count <= 5000) {
      print(
          count + " clips: check against the release's",
          check,
          run(List.of("-jar", release), "check", file));
    }
  }

  private static Seconds run(List<String> program, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("@packaging/jvm.options", "-Xmx1g"));
    command.addAll(program);
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    double before = GifBenchmark.childSeconds();
    long start = System.nanoTime();
    if (Installed.start(command, Map.of()).waitFor() != 0) {
      throw new IOException("failed: " + List.of(arguments));
    }
    return new Seconds((System.nanoTime() - start) / 1e9, GifBenchmark.childSeconds() - before);
  }

  private static void print(String what, Seconds ours, Seconds peer) {
    System.out.printf(
        Locale.ROOT,
        "%-52s %5.2f× (%.1f s against %.1f), processor %5.2f× (%.1f s against %.1f)%n",
        what,
        ours.wall() / peer.wall(),
        ours.wall(),
        peer.wall(),
        ours.processor() / peer.processor(),
        ours.processor(),
        peer.processor());
  }
}
