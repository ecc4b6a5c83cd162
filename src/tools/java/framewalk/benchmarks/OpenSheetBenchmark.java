package framewalk.benchmarks;

import framewalk.render.Pixels;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.grid.GridDetector;
import framewalk.slicing.grid.GridGuess;
import framewalk.slicing.grid.Walkers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Opening a 4096×4096 sheet and finding its grid, against ImageIO's decoding alone. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
public class OpenSheetBenchmark {
  private static final int SIDE = 4096;

  private Path file;
  private Pixels pixels;

  @Setup
  public void writeSheet() throws IOException {
    pixels = Walkers.sheet(SIDE / 32, 32, 32);
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, SIDE, SIDE, pixels.argb(), 0, SIDE);
    file = Files.createTempFile("sheet", ".png");
    ImageIO.write(image, "png", file.toFile());
  }

  @TearDown
  public void deleteSheet() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  public BufferedImage decodeWithImageIo() throws IOException {
    return ImageIO.read(file.toFile());
  }

  @Benchmark
  public LoadedDocument openAndDetect() {
    return Opener.open(List.of(file), SheetOptions.AUTO);
  }

  @Benchmark
  public GridGuess detectOnly() {
    return GridDetector.detect(pixels, "sheet.png");
  }
}
