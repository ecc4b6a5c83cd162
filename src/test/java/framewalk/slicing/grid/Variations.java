package framewalk.slicing.grid;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Random ways to pick, reshape and lay out frames. */
final class Variations {
  private Variations() {}

  static Frames run(Frames frames, int count, int columns, Random random) {
    return frames.run(random.nextInt(Math.max(1, frames.all().size() - count + 1)), count, columns);
  }

  static Frames strip(Frames frames, Random random) {
    List<Pixels> row = frames.rows().get(random.nextInt(frames.rows().size()));
    int count = 5 + random.nextInt(8);
    return frames.rows().size() > 1 && row.size() > 1
        ? new Frames(List.of(row))
        : run(frames, count, count, random);
  }

  static Frames some(Frames frames, Random random) {
    int rows = Math.min(frames.rows().size(), 2 + random.nextInt(5));
    int first = random.nextInt(frames.rows().size() - rows + 1);
    Frames block = new Frames(frames.rows().subList(first, first + rows));
    return maybeCropped(random.nextInt(4) == 0 ? strip(frames, random) : block, random);
  }

  static Frames maybeCropped(Frames frames, Random random) {
    return random.nextInt(3) == 0 ? frames.cropped(random.nextInt(3) / 2) : frames;
  }

  static Frames ragged(Frames frames, Random random) {
    List<List<Pixels>> rows = new ArrayList<>();
    for (int row = 2 + random.nextInt(5); row > 0; row--) {
      int count = 1 + random.nextInt(9);
      rows.add(run(frames, count, count, random).all());
    }
    return new Frames(rows);
  }

  static Frames roomy(Frames frames, Random random) {
    int across = random.nextInt(frames.width() + 1);
    int down = random.nextInt(frames.height() + 1);
    int left = random.nextBoolean() ? across / 2 : random.nextInt(across + 1);
    int top = random.nextBoolean() ? down : random.nextInt(down + 1);
    Rect cell = new Rect(-left, -top, frames.width() + across, frames.height() + down);
    return frames.map(frame -> frame.crop(cell));
  }

  /** The art crosses its cell from frame to frame, as in a lunge or a throw. */
  static Frames moving(Frames frames, Random random) {
    int room = 1 + random.nextInt(frames.width() / 2 + 1);
    int count = frames.all().size();
    int style = random.nextInt(3);
    List<Pixels> moved = new ArrayList<>();
    for (Pixels frame : frames.all()) {
      int along = moved.size() * room / count;
      int left = List.of(along, room - along, random.nextInt(room + 1)).get(style);
      moved.add(frame.crop(new Rect(-left, -room, frames.width() + room, frames.height() + room)));
    }
    return new Frames(List.of(moved));
  }

  /** Neighbours that have little in common: any frames, some of them mirrored. */
  static Frames shuffled(Frames shape, Frames source, Random random) {
    List<Pixels> all = source.all();
    return shape.map(
        unused -> {
          Pixels frame = all.get(random.nextInt(all.size()));
          return random.nextBoolean() ? frame : Frames.mirrored(frame);
        });
  }

  /** Two or three frames over and over, so that a larger cell repeats better than the true one. */
  static Frames cycling(Frames frames, Random random) {
    int period = 2 + random.nextInt(3) / 2;
    int count = period * (2 + random.nextInt(3));
    List<List<Pixels>> rows = new ArrayList<>();
    for (List<Pixels> row : frames.rows()) {
      int first = random.nextInt(row.size());
      rows.add(
          IntStream.range(0, count)
              .mapToObj(i -> row.get((first + i % period) % row.size()))
              .toList());
    }
    Frames cycles = new Frames(rows);
    return random.nextBoolean() ? cycles.cropped(0) : cycles;
  }

  static Frames sparse(Frames frames, Random random) {
    Pixels kept = frames.all().get(random.nextInt(frames.all().size()));
    Pixels blank = new Pixels(frames.width(), frames.height());
    return frames.map(frame -> frame == kept || random.nextInt(5) > 0 ? frame : blank);
  }

  /** Cells and counts in powers of two, where a half or a double is just as round a number. */
  static Frames usualCells(Frames frames, Random random) {
    int columns = 1 << random.nextInt(4);
    Frames close = run(frames, columns << random.nextInt(5) / 2, columns, random).cropped(0);
    int side = Math.max(close.width(), close.height());
    int target = 16 << random.nextInt(2);
    Frames fitted = side > target ? close.scaled(target - random.nextInt(3), side) : close;
    int width = Math.max(8, Integer.highestOneBit(2 * fitted.width() - 1));
    int height = Math.max(8, Integer.highestOneBit(2 * fitted.height() - 1));
    Rect cell = new Rect((fitted.width() - width) / 2, fitted.height() - height, width, height);
    return fitted.map(frame -> frame.crop(cell));
  }

  /** Dark outlines that meet from frame to frame. */
  static KnownSheet outlined(Frames frames, Random random) {
    KnownSheet sheet = frames.cropped(1).map(Frames::outlined).laid();
    return random.nextInt(3) == 0 ? Finishes.paddedToPowerOfTwo(sheet) : sheet;
  }

  static Frames tiny(Frames frames, Random random) {
    Frames close = frames.cropped(random.nextInt(2));
    int side = Math.max(close.width(), close.height());
    int target = List.of(8, 10, 12, 16, 16, 16).get(random.nextInt(6));
    if (random.nextBoolean()) {
      Rect square = new Rect((close.width() - side) / 2, close.height() - side, side, side);
      close = close.map(frame -> frame.crop(square));
    }
    return close.scaled(Math.min(target, side), side);
  }

  /** The middle of each frame over a ramp, like a tile that leaves no background. */
  static Frames fullBleed(Frames frames) {
    Frames close = frames.cropped(0);
    int width = Math.min(close.width(), Math.max(8, close.width() / 2));
    int height = Math.min(close.height(), Math.max(8, close.height() / 2));
    Rect middle =
        new Rect((close.width() - width) / 2, (close.height() - height) / 2, width, height);
    return close.map(
        frame -> {
          Pixels tile = frame.crop(middle);
          for (int i = 0; i < tile.argb().length; i++) {
            int ramp = (i / width * 160 / height) << 8 | (i % width * 90 / width);
            tile.argb()[i] = 0xFF000000 | (tile.argb()[i] == 0 ? ramp : tile.argb()[i]);
          }
          return tile;
        });
  }

  static int gutter(Random random) {
    return List.of(1, 1, 1, 2, 2, 2, 3, 4, 5, 8).get(random.nextInt(10));
  }

  static KnownSheet margins(Frames frames, Random random) {
    int margin = gutter(random);
    return frames.laid(margin, List.of(0, margin, margin, gutter(random)).get(random.nextInt(4)));
  }

  static KnownSheet spareRoom(Frames frames, Random random) {
    return switch (random.nextInt(3)) {
      case 0 -> Finishes.extended(frames.laid(), random.nextInt(3), random.nextInt(3));
      case 1 ->
          Finishes.extended(
              frames.laid(),
              random.nextInt(4) * frames.width(),
              random.nextInt(3) * frames.height());
      default ->
          Finishes.extended(
              frames.laid(), random.nextInt(frames.width()), random.nextInt(frames.height()));
    };
  }

  /** A signature or a palette in the spare room, or a few pixels that spill over a cut. */
  static KnownSheet strayMarks(Frames frames, Random random) {
    boolean below = random.nextBoolean();
    int room = below ? 3 + random.nextInt(Math.max(1, frames.height() / 2)) : 0;
    KnownSheet sheet = Finishes.extended(frames.laid(), 0, room);
    Pixels pixels = sheet.pixels();
    int y = below ? pixels.height() - room + 1 : random.nextInt(pixels.height());
    int width = below ? 4 + random.nextInt(2 * frames.width()) : 2 + frames.width() / 4;
    int x = below ? random.nextInt(pixels.width() / 2 + 1) : frames.width() - width / 2;
    pixels.fill(
        new Rect(x, y, width, below ? Math.min(8, room - 2) : 2), 0xFF000000 | random.nextInt());
    return sheet;
  }

  static KnownSheet ruled(Frames frames, Random random) {
    int line = random.nextInt(4) == 0 ? 2 : 1;
    KnownSheet sheet = frames.laid(random.nextInt(3) == 0 ? 0 : line, line);
    KnownSheet backed =
        random.nextBoolean() ? Finishes.onBackground(sheet, random.nextInt()) : sheet;
    return Finishes.ruled(
        backed, random.nextBoolean() ? 0xFF000000 : 0xFF000000 | random.nextInt());
  }

  static KnownSheet loose(Frames frames, Random random) {
    KnownSheet sheet = Finishes.loose(run(frames, 5 + random.nextInt(20), 1, random), random);
    return random.nextInt(3) == 0 ? Finishes.paddedToPowerOfTwo(sheet) : sheet;
  }
}
