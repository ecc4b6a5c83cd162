package framewalk.slicing.grid;

import framewalk.image.png.PngEncoder;
import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.rough.Spoiled;
import framewalk.testing.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.DoubleStream;

/**
 * Lays the frames of a truth table's sheets out roughly, opens them as the window does, and prints
 * how many keep one figure a frame, and how far the figures then jump. Its arguments are the first
 * two of {@link EvaluateCleanup}.
 */
public final class EvaluateSteadying {
  /** How far a figure may lie from its place, as a share of its size. */
  private static final double STRAY = 0.1;

  /** Where a frame's art lies on the sheet, and where its cell's corner would be. */
  private record Placed(Rect art, int x, int y) {}

  private final List<Placed> placed = new ArrayList<>();
  private final Frames frames;
  private final Pixels sheet;
  private final int stray;

  private EvaluateSteadying(Frames tight, Random random) {
    stray = (int) Math.max(2, STRAY * Math.min(tight.width(), tight.height()));
    frames = tight.cropped(stray + 2);
    sheet =
        new Pixels(
            frames.rows().stream().mapToInt(List::size).max().orElseThrow() * frames.width(),
            frames.rows().size() * frames.height());
    for (int row = 0; row < frames.rows().size(); row++) {
      for (int column = 0; column < frames.rows().get(row).size(); column++) {
        Pixels frame = frames.rows().get(row).get(column);
        int x = column * frames.width() + random.nextInt(-stray, stray + 1);
        int y = row * frames.height() + random.nextInt(-stray, stray + 1);
        Rect art = KnownSheet.artBox(frame);
        Sheets.paste(frame.crop(art), sheet, x + art.x(), y + art.y());
        placed.add(new Placed(art.moved(x, y), x, y));
      }
    }
  }

  public static void main(String[] arguments) throws IOException {
    Path file = Files.createTempFile("sheet", ".png");
    List<Double> jumps = new ArrayList<>();
    int count = 0;
    for (Map.Entry<String, Spoiled> real :
        EvaluateCleanup.sheetsOf(Path.of(arguments[0]), arguments[1].equals("tuning")).entrySet()) {
      Frames frames =
          new Frames(new KnownSheet(real.getValue().art(), real.getValue().grid()).frames());
      if (frames.rows().get(0).size() >= 4) {
        EvaluateSteadying rough =
            new EvaluateSteadying(frames.cropped(0), new Random(real.getKey().hashCode()));
        Files.write(file, PngEncoder.encode(rough.sheet));
        Document opened = Opener.open(List.of(file), SheetOptions.AUTO).document();
        OptionalDouble jump = rough.jumpIn(opened);
        jump.ifPresent(jumps::add);
        count++;
        if (jump.orElse(1) > 0.5) {
          System.err.println(real.getKey() + ": " + jump + " of the jump is left");
        }
      }
    }
    Files.delete(file);
    Collections.sort(jumps);
    System.out.printf(
        Locale.ROOT,
        "%d sheets; %d with a whole figure in each frame; %d with under half of the jump left; median %.0f%% left%n",
        count,
        jumps.size(),
        jumps.stream().filter(jump -> jump < 0.5).count(),
        100 * jumps.get(jumps.size() / 2));
  }

  /**
   * The mean step from the artist's own placing, where 1 is that of frames left in their cells.
   * Empty if a frame does not hold exactly one figure.
   */
  private OptionalDouble jumpIn(Document document) {
    DoubleStream.Builder steps = DoubleStream.builder();
    for (Clip clip : document.clips()) {
      Point before = null;
      for (Frame frame : clip.frames()) {
        List<Placed> held =
            placed.stream()
                .filter(figure -> !figure.art.intersection(frame.area()).isEmpty())
                .toList();
        if (held.size() != 1 || !frame.area().contains(held.get(0).art)) {
          return OptionalDouble.empty();
        }
        Point off =
            clip.hotspotOf(frame)
                .plus(frame.area().x() - held.get(0).x, frame.area().y() - held.get(0).y);
        if (before != null) {
          steps.add(Math.abs(off.x() - before.x()) + Math.abs(off.y() - before.y()));
        }
        before = off;
      }
    }
    // Two even draws from n whole numbers differ by (n² − 1) ÷ 3n on average, on each axis.
    double n = 2.0 * stray + 1;
    return steps.build().map(step -> step / (2 * (n * n - 1) / (3 * n))).average();
  }
}
