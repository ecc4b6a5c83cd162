package framewalk.benchmarks;

import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import framewalk.render.Sprite;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One frame at the preview's zoom, from the far corner of a small sheet and of a huge one. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(5)
public class DrawFrameBenchmark {
  @Param({"128", "8192"})
  public int sheetSide;

  private final Pixels view = new Pixels(790, 360);
  private Pixels sheet;
  private Clip clip;

  @Setup
  public void makeSheet() {
    sheet = new Pixels(sheetSide, sheetSide);
    sheet.fill(sheet.bounds(), 0xff336699);
    clip = Clip.of("walk", List.of(Frame.of(new Rect(sheetSide - 32, sheetSide - 48, 32, 48))));
  }

  @Benchmark
  public Pixels drawFrame() {
    new Renderer(view).draw(Sprite.of(sheet, clip, clip.frames().get(0)).at(300, 20, 0, 6, 6));
    return view;
  }
}
