package framewalk.benchmarks;

import static framewalk.benchmarks.Seconds.OURS;
import static framewalk.benchmarks.Seconds.print;
import static framewalk.benchmarks.Seconds.run;

import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.testing.Art;
import framewalk.testing.HeavyArt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rendered frames, loose sprites and many clips, at the usual size and ten times that. Each command
 * is a whole process under a 1 GB heap, beside a peer. Needs Linux.
 *
 * <p>With {@code -Drelease=JAR}, {@code check} is also compared with that release's. The argument
 * {@code 1} leaves out the inputs of ten times the size.
 */
public final class HeavyBenchmark {

  private enum Shading {
    FLAT,
    PAINTED;

    Pixels apply(Pixels flat) {
      return this == FLAT ? flat : HeavyArt.painted(flat);
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private HeavyBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    for (Shading shading : Shading.values()) {
      for (int count : List.of(400, 4000, 6000)) {
        loose(count, shading);
      }
    }
    Path frames = rendered(130);
    Seconds export = export(frames);
    print("130 rendered frames: export --trim against info", export, run(OURS, "info", frames));
    Seconds check = clips(Shading.FLAT);
    clips(Shading.PAINTED);
    if (!List.of(args).equals(List.of("1"))) {
      loose(60_000, Shading.FLAT);
      print("1300 rendered frames: export --trim against 130", export(rendered(1300)), export);
      Path many = HeavyArt.clips(Scratch.folder(), 50_000, Shading.FLAT::apply);
      // Its sheet alone takes 820 MB.
      List<String> roomy = Stream.concat(Stream.of("-Xmx3g"), OURS.stream()).toList();
      print("50000 flat clips: check against 5000", run(roomy, "check", many), check);
    }
  }

  private static Path rendered(int count) throws IOException {
    Path folder = Scratch.folder();
    IntStream.range(0, count)
        .parallel()
        .forEach(
            i ->
                Art.write(
                    folder.resolve("run_" + i + ".png"),
                    HeavyArt.rendered(new Size(1920, 1080), new Rect(880, 400, 151, 301), i)));
    return folder;
  }

  private static Seconds export(Path frames) throws IOException, InterruptedException {
    return run(OURS, "export", frames, "--format", "godot", "--trim", "-o", Scratch.folder());
  }

  private static void loose(int count, Shading shading) throws IOException, InterruptedException {
    Path sheet =
        Art.write(Scratch.folder().resolve("loose.png"), shading.apply(HeavyArt.loose(count)));
    print(
        count + " " + shading.word() + " loose sprites: info against detect",
        run(OURS, "info", sheet),
        run(OURS, "detect", sheet));
  }

  private static Seconds clips(Shading shading) throws IOException, InterruptedException {
    Path file = HeavyArt.clips(Scratch.folder(), 5000, shading::apply);
    Seconds check = run(OURS, "check", file);
    String what = "5000 " + shading.word() + " clips: check against ";
    print(what + "info", check, run(OURS, "info", file));
    String release = System.getProperty("release", "");
    if (!release.isEmpty()) {
      print(what + "the release's", check, run(List.of("-jar", release), "check", file));
    }
    return check;
  }
}
