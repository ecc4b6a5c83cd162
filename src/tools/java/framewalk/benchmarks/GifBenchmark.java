package framewalk.benchmarks;

import framewalk.formats.animated.GifExport;
import framewalk.formats.frames.FramesExport;
import framewalk.formats.write.ClipCanvas;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.ExportRequest;
import framewalk.image.ImageFiles;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Pixels;
import framewalk.testing.Clips;
import framewalk.testing.RealData;
import framewalk.testing.Specimen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * GIF export against ffmpeg and ImageMagick as whole processes, and its files against what {@code
 * gifsicle -O3} makes of them. Needs Linux, those three programs and the third-party sheets.
 *
 * <p>The arguments are the parts to run, {@code speed} and {@code size}; both by default.
 */
public final class GifBenchmark {
  private static final int SIDE = 256;
  private static final int FRAMES = 64;
  private static final int ROUNDS = Integer.getInteger("rounds", 9);
  private static final String FFMPEG =
      "ffmpeg -v error -y -framerate 10 -i clip_%03d.png -filter_complex"
          + " split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none ffmpeg.gif";
  private static final String MAGICK =
      "convert -delay 10 -dispose Background -loop 0 clip_*.png +dither magick.gif";

  private final Path folder;

  private GifBenchmark(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> parts = args.length == 0 ? List.of("speed", "size") : List.of(args);
    Path folder = Files.createTempDirectory("gif-benchmark");
    GifBenchmark benchmark = new GifBenchmark(folder);
    if (parts.contains("speed")) {
      benchmark.race("lpc/male-light.png", 4, i -> new Rect(i % 6 * 64, i / 6 * 64, 64, 64));
      benchmark.race(
          "godot-projects-book/explosion-3.png", 1, i -> window(i % 8 * SIDE, i / 8 * SIDE));
      // Panning over a large painting changes nearly every pixel of every frame.
      benchmark.race("valyria-tear/fenrir.png", 1, i -> window(i % 4 * 560 + 4 * i, 100));
    }
    if (parts.contains("size")) {
      benchmark.compareSizes();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private static Rect window(int x, int y) {
    return new Rect(x, y, SIDE, SIDE);
  }

  private void race(String sheet, int scale, IntFunction<Rect> area)
      throws IOException, InterruptedException {
    Clip clip = Clip.of("clip", IntStream.range(0, FRAMES).mapToObj(area).map(Frame::of).toList());
    Specimen specimen =
        new Specimen(
            Document.of(List.of(Sheet.of("sheet.png")), List.of(clip)),
            ImageFiles.read(RealData.path("sheets/" + sheet)));
    specimen.export(
        FramesExport::export, ExportOptions.DEFAULT.with(ExportOptions.SCALE, scale), folder);
    List<String> ours = new ArrayList<>(framewalk());
    ours.addAll(words("export --format gif -o . --scale " + scale));
    ours.add(specimen.write(folder).toString());
    List<String> startUp = new ArrayList<>(framewalk());
    startUp.addAll(words("info hero.clips.json"));
    List<List<String>> commands = List.of(ours, words(FFMPEG), words(MAGICK), startUp);
    double[][] wall = new double[commands.size()][ROUNDS];
    double[][] processor = new double[commands.size()][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int tool = 0; tool < commands.size(); tool++) {
        // ImageMagick is too slow for noise to matter.
        if (tool == 2 && round > 0) {
          wall[tool][round] = wall[tool][0];
          processor[tool][round] = processor[tool][0];
          continue;
        }
        double before = childSeconds();
        long start = System.nanoTime();
        run(commands.get(tool));
        wall[tool][round] = (System.nanoTime() - start) / 1e9;
        processor[tool][round] = childSeconds() - before;
      }
    }
    System.out.println(sheet + " at scale " + scale);
    System.out.printf(
        Locale.ROOT,
        "  starting and opening the file alone: %.2f s, processor %.2f s%n",
        median(wall[3]),
        median(processor[3]));
    System.out.printf(
        Locale.ROOT, "  encoding alone, in a running JVM: %.2f s%n", warmSeconds(specimen, scale));
    for (int tool = 0; tool < 3; tool++) {
      Path gif = folder.resolve(List.of("clip.gif", "ffmpeg.gif", "magick.gif").get(tool));
      System.out.printf(
          Locale.ROOT,
          "  %-11s %5.2f s (%5.2f× ours), processor %5.2f s, %,9d bytes, %.3f× gifsicle's%n",
          List.of("Framewalk", "ffmpeg", "ImageMagick").get(tool),
          median(wall[tool]),
          median(wall[tool]) / median(wall[0]),
          median(processor[tool]),
          Files.size(gif),
          (double) Files.size(gif) / optimisedSize(gif));
    }
  }

  private static double warmSeconds(Specimen specimen, int scale) {
    ExportRequest request =
        specimen.request(ExportOptions.DEFAULT.with(ExportOptions.SCALE, scale));
    double[] seconds = new double[9];
    for (int round = 0; round < seconds.length; round++) {
      long start = System.nanoTime();
      GifExport.export(request).files().get(0).content().get();
      seconds[round] = (System.nanoTime() - start) / 1e9;
    }
    return median(seconds);
  }

  private static List<String> framewalk() {
    return List.of(Installed.launcher().toString());
  }

  /** The first row of cells of every sheet, plain, and enlarged on a background. */
  private void compareSizes() throws IOException, InterruptedException {
    List<Double> ratios = new ArrayList<>();
    long ours = 0;
    long theirs = 0;
    for (Map<String, String> truth : RealData.table("sheets/truth.tsv")) {
      Specimen specimen = firstRow(truth);
      int scale = Math.max(1, SIDE / Integer.parseInt(truth.get("height")));
      for (int variant = 0; variant < 4; variant++) {
        ExportOptions options =
            ExportOptions.DEFAULT
                .with(ExportOptions.SCALE, variant < 2 ? 1 : scale)
                .with(ClipCanvas.BACKGROUND, variant % 2 * 0xff304050);
        specimen.export(GifExport::export, options, folder);
        long size = Files.size(folder.resolve("clip.gif"));
        long optimised = optimisedSize(folder.resolve("clip.gif"));
        ours += size;
        theirs += optimised;
        ratios.add((double) size / optimised);
        if (size > 1.03 * optimised) {
          System.out.println(truth.get("file") + " #" + variant + ": " + size + " to " + optimised);
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%d files against gifsicle's: %.3f× in all, %.3f× at the median, %.3f× at worst%n",
        ratios.size(),
        (double) ours / theirs,
        median(ratios.stream().mapToDouble(Double::doubleValue).toArray()),
        Collections.max(ratios));
  }

  private static Specimen firstRow(Map<String, String> truth) {
    Pixels sheet = ImageFiles.read(RealData.path("sheets/" + truth.get("file")));
    ToIntFunction<String> figure = name -> Integer.parseInt(truth.get(name));
    Grid grid =
        Grid.of(figure.applyAsInt("width"), figure.applyAsInt("height"))
            .withMargin(figure.applyAsInt("marginX"), figure.applyAsInt("marginY"))
            .withSpacing(figure.applyAsInt("spacingX"), figure.applyAsInt("spacingY"));
    List<Frame> frames =
        IntStream.range(0, grid.columns(sheet.size()))
            .mapToObj(column -> Frame.of(grid.cell(column, 0)))
            .toList();
    return new Specimen(Clips.documentOf(Clip.of("clip", frames)), sheet);
  }

  private long optimisedSize(Path gif) throws IOException, InterruptedException {
    run(words("gifsicle -O3 -o optimised.gif " + gif.getFileName()));
    return Files.size(folder.resolve("optimised.gif"));
  }

  private void run(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command.get(0) + " failed: " + output);
    }
  }

  /** The user and system time of the child processes that have ended. */
  static double childSeconds() throws IOException {
    List<String> fields = words(Files.readString(Path.of("/proc/self/stat")));
    return (Long.parseLong(fields.get(15)) + Long.parseLong(fields.get(16))) / 100.0;
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
