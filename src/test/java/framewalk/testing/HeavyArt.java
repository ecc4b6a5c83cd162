package framewalk.testing;

import framewalk.model.Clip;
import framewalk.model.Document;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Inputs that are large or many. */
public final class HeavyArt {
  private HeavyArt() {}

  /** A mostly empty frame, whose art differs a little with its number. */
  public static Pixels rendered(Size size, Rect art, int number) {
    Pixels frame = new Pixels(size.width(), size.height());
    frame.fill(art, Sheets.BLUE);
    frame.set(art.x() + 1, art.y() + 1, 0xff000000 | number);
    return frame;
  }

  /** The same shapes with a grain on them, so that every pixel differs from the next. */
  public static Pixels painted(Pixels flat) {
    Random random = new Random(1);
    Pixels painted = flat.crop(flat.bounds());
    int[] colors = painted.argb();
    Arrays.setAll(colors, i -> colors[i] == 0 ? 0 : colors[i] ^ (random.nextInt() & 0x1f1f1f));
    return painted;
  }

  /** Shaded discs of unlike sizes, in rows that follow no grid. */
  public static Pixels loose(int count) {
    int perRow = (int) Math.ceil(Math.sqrt(count));
    Pixels sheet = new Pixels(perRow * 40 + 16, perRow * 41 + 16);
    Random random = new Random(count);
    for (int i = 0, x = 0, y = -34; i < count; i++) {
      if (i % perRow == 0) {
        x = 2 + random.nextInt(9);
        y += 37 + random.nextInt(5);
      }
      int side = 20 + random.nextInt(11);
      disc(sheet, x, y + random.nextInt(4), side, random.nextInt());
      x += side + 3 + random.nextInt(8);
    }
    return sheet;
  }

  /** Writes a clip file and its sheet. In each clip of four 32×32 frames, frame 2 is 2 px off. */
  public static Path clips(Path folder, int count, UnaryOperator<Pixels> style) {
    Pixels sheet = new Pixels(50 * 128, (count + 49) / 50 * 32);
    Random random = new Random(count);
    Clip[] clips = new Clip[count];
    for (int i = 0; i < count; i++) {
      Rect first = new Rect(i % 50 * 128, i / 50 * 32, 32, 32);
      int color = random.nextInt();
      for (int frame = 0; frame < 4; frame++) {
        int left = first.x() + 32 * frame + (frame == 2 ? 4 : 2);
        disc(sheet, left, first.y() + 2, 27, color);
        sheet.set(left + 10 + frame, first.y() + 10, ~color | 0xff000000);
      }
      clips[i] =
          Clip.of(
              "clip" + i,
              IntStream.range(0, 4)
                  .mapToObj(frame -> Frame.of(first.moved(32 * frame, 0)))
                  .toList());
    }
    Document document = Clips.documentOf(clips);
    Art.write(folder.resolve(document.sheets().get(0).image()), style.apply(sheet));
    return Clips.write(folder.resolve("many.clips.json"), document);
  }

  private static void disc(Pixels sheet, int left, int top, int side, int color) {
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        int across = 2 * x + 1 - side;
        int down = 2 * y + 1 - side;
        if (across * across + down * down <= side * side) {
          sheet.set(left + x, top + y, 0xff000000 | (color + (x + y) / 12 * 0x282828));
        }
      }
    }
  }
}
