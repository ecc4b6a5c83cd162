package framewalk.benchmarks;

import framewalk.image.png.PngEncoder;
import framewalk.model.Document;
import framewalk.model.Sheet;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.testing.Art;
import framewalk.testing.Clips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Opening a clip file whose paths are all in the wrong letter case, against the right case. */
public final class LetterCaseBenchmark {
  private static final int RUNS = 5;

  private LetterCaseBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("| Sheets | Right case, ms | Wrong case, ms | Ratio |");
    for (int sheets : List.of(4_000, 40_000)) {
      Path folder = Scratch.folder();
      Path art = Files.createDirectory(folder.resolve("art"));
      byte[] png = PngEncoder.encode(Art.numbered(8, 8));
      for (int i = 0; i < sheets; i++) {
        // A file that has only just been written is read once more, for its checksum.
        Files.setLastModifiedTime(
            Files.write(art.resolve("s" + i + ".png"), png), FileTime.fromMillis(1));
      }
      Path right = clipFile(folder.resolve("right.json"), "art/s%d.png", sheets);
      Path wrong = clipFile(folder.resolve("wrong.json"), "Art/S%d.PNG", sheets);
      double[] rightMs = new double[RUNS];
      double[] wrongMs = new double[RUNS];
      for (int run = 0; run < RUNS; run++) {
        rightMs[run] = millisToOpen(right);
        wrongMs[run] = millisToOpen(wrong);
      }
      System.out.printf(
          Locale.ROOT,
          "| %d | %.0f | %.0f | %.1f |%n",
          sheets,
          median(rightMs),
          median(wrongMs),
          median(wrongMs) / median(rightMs));
    }
  }

  private static Path clipFile(Path file, String pattern, int sheets) {
    List<Sheet> all =
        IntStream.range(0, sheets)
            .mapToObj(i -> Sheet.of(String.format(Locale.ROOT, pattern, i)))
            .toList();
    return Clips.write(file, Document.of(all, List.of()));
  }

  private static double millisToOpen(Path file) {
    long start = System.nanoTime();
    Opener.open(List.of(file), SheetOptions.NONE).requireImages();
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
