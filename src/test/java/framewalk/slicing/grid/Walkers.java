package framewalk.slicing.grid;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;

/** Draws frames for tests: a shaded figure that bobs, swings its legs and stands on the floor. */
public final class Walkers {
  private Walkers() {}

  /** A sheet of square frames with no gutters. */
  public static Pixels sheet(int side, int columns, int rows) {
    return frames(side, side, columns, rows).laid().pixels();
  }

  static Frames frames(int width, int height, int columns, int rows) {
    List<List<Pixels>> all = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      List<Pixels> frames = new ArrayList<>();
      for (int column = 0; column < columns; column++) {
        frames.add(figure(width, height, column, row));
      }
      all.add(frames);
    }
    return new Frames(all);
  }

  private static Pixels figure(int width, int height, int step, int outfit) {
    Pixels frame = new Pixels(width, height);
    int bob = step % 2;
    int stride = (step + outfit) % 3 * width / 16;
    int leg = Math.max(1, width / 8);
    int hip = height * 2 / 3;
    for (int y = hip; y < height; y++) {
      int shade = (y - hip) % 8 * 0x040404;
      frame.fill(new Rect(width / 2 - leg - stride, y, leg, 1), 0xFF303860 + shade);
      frame.fill(new Rect(width / 2 + stride, y, leg, 1), 0xFF485890 + shade);
    }
    ball(
        frame,
        new Rect(width / 5, height / 3 + bob, width * 3 / 5, height / 2),
        0x903020 + outfit % 4 * 0x1820);
    ball(frame, new Rect(width / 3, height / 10 + bob, width * 2 / 5, height / 3), 0xB09060);
    return frame;
  }

  private static void ball(Pixels frame, Rect box, int rgb) {
    for (int y = 0; y < box.height(); y++) {
      for (int x = 0; x < box.width(); x++) {
        double across = (2 * x + 1.0) / box.width() - 1;
        double down = (2 * y + 1.0) / box.height() - 1;
        if (across * across + down * down <= 1) {
          int light = (int) (30 - 14 * across - 14 * down);
          frame.set(box.x() + x, box.y() + y, 0xFF000000 | (rgb + light * 0x010101));
        }
      }
    }
  }
}
