package framewalk.benchmarks;

import framewalk.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How long a whole Java process takes, with the launcher's options and a 1 GB heap. */
record Seconds(double wall, double processor) {
  static final List<String> OURS =
      List.of("-cp", System.getProperty("java.class.path"), Main.class.getName());

  static Seconds run(List<String> program, Object... arguments)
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

  Seconds plus(Seconds other) {
    return new Seconds(wall + other.wall, processor + other.processor);
  }

  static void print(String what, Seconds ours, Seconds peer) {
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
