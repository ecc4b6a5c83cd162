package framewalk.slicing.grid;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The kinds of sheet that fitting sees: the real ones, and their frames laid out anew. */
enum Kind {
  REAL(24),
  STRIP(6),
  SHORT_STRIP(8),
  VERTICAL_STRIP(3),
  REWRAPPED(3),
  RAGGED(4),
  TOUCHING(4),
  ROOMY(2),
  USUAL_CELLS(5),
  OUTLINED(2),
  MOVING(2),
  SHUFFLED(2),
  SPARSE(2),
  TINY(4),
  ENLARGED(2),
  SINGLE(3),
  OPAQUE(1),
  FULL_BLEED(1),
  SPACED(2),
  MARGINS(2),
  EXTRUDED(3),
  PADDED(5),
  SPARE_ROOM(2),
  CAPTIONED(2),
  STRAY_MARKS(1),
  RULED(1),
  CHECKERED(1),
  LOOSE(3);

  /** The kind's share of the fitting: a guess at how common it is, so rare kinds stay rare. */
  final int share;

  Kind(int share) {
    this.share = share;
  }

  KnownSheet lay(Frames frames, Random random) {
    int count = frames.all().size();
    int any = random.nextInt(count);
    int few = 2 + random.nextInt(3);
    Frames some = some(frames, random);
    return switch (this) {
      case REAL -> frames.laid();
      case STRIP -> strip(frames, random).laid();
      case SHORT_STRIP -> maybeCropped(run(frames, few, few, random), random).laid();
      case VERTICAL_STRIP ->
          maybeCropped(run(frames, 2 + random.nextInt(7), 1, random), random).laid();
      case REWRAPPED -> run(frames, 4 + random.nextInt(24), 2 + random.nextInt(5), random).laid();
      case RAGGED -> ragged(frames, random).laid();
      case TOUCHING -> some.cropped(0).laid();
      case ROOMY -> roomy(some, random).laid();
      case MOVING -> moving(run(frames, few * 2 - 1, 8, random), random).laid();
      case SHUFFLED -> shuffled(some, frames, random).laid();
      case SPARSE -> sparse(some, random).laid();
      case CHECKERED -> Finishes.checkered(some.laid(), random.nextInt(), random.nextInt());
      case USUAL_CELLS -> usualCells(frames, random).laid();
      case OUTLINED -> outlined(tiny(some, random), random);
      case TINY -> tiny(random.nextBoolean() ? some : run(frames, few, few, random), random).laid();
      case ENLARGED -> tiny(some, random).scaled(few, 1).laid();
      case SINGLE -> maybeCropped(frames.run(any, 1, 1), random).laid();
      case OPAQUE -> Finishes.onBackground(some.laid(), random.nextInt());
      case FULL_BLEED -> fullBleed(some).laid();
      case SPACED -> some.laid(0, gutter(random));
      case MARGINS -> margins(some, random);
      case EXTRUDED ->
          (random.nextInt(4) == 0 ? tiny(some, random).scaled(2, 1) : some)
              .extruded(1 + random.nextInt(6) / 5);
      case PADDED -> Finishes.paddedToPowerOfTwo(some.laid(0, random.nextInt(5) / 4));
      case SPARE_ROOM -> spareRoom(some, random);
      case CAPTIONED -> Finishes.captioned(some.laid(), 8 + random.nextInt(16), random);
      case STRAY_MARKS -> strayMarks(some, random);
      case RULED -> ruled(some, random);
      case LOOSE -> Finishes.loose(run(frames, 5 + random.nextInt(20), 1, random), random);
    };
  }

  private static Frames run(Frames frames, int count, int columns, Random random) {
    return frames.run(random.nextInt(Math.max(1, frames.all().size() - count + 1)), count, columns);
  }

  private static Frames strip(Frames frames, Random random) {
    List<Pixels> row = frames.rows().get(random.nextInt(frames.rows().size()));
    int count = 5 + random.nextInt(8);
    return frames.rows().size() > 1 && row.size() > 1
        ? new Frames(List.of(row))
        : run(frames, count, count, random);
  }

  private static Frames some(Frames frames, Random random) {
    int rows = Math.min(frames.rows().size(), 2 + random.nextInt(5));
    int first = random.nextInt(frames.rows().size() - rows + 1);
    Frames block = new Frames(frames.rows().subList(first, first + rows));
    return maybeCropped(random.nextInt(4) == 0 ? strip(frames, random) : block, random);
  }

  private static Frames maybeCropped(Frames frames, Random random) {
    return random.nextInt(3) == 0 ? frames.cropped(random.nextInt(3) / 2) : frames;
  }

  private static Frames ragged(Frames frames, Random random) {
    List<List<Pixels>> rows = new ArrayList<>();
    for (int row = 2 + random.nextInt(5); row > 0; row--) {
      int count = 1 + random.nextInt(9);
      rows.add(run(frames, count, count, random).all());
    }
    return new Frames(rows);
  }

  private static Frames roomy(Frames frames, Random random) {
    int across = random.nextInt(frames.width() + 1);
    int down = random.nextInt(frames.height() + 1);
    int left = random.nextBoolean() ? across / 2 : random.nextInt(across + 1);
    int top = random.nextBoolean() ? down : random.nextInt(down + 1);
    Rect cell = new Rect(-left, -top, frames.width() + across, frames.height() + down);
    return frames.map(frame -> frame.crop(cell));
  }

  /** The art crosses its cell from frame to frame, as in a lunge or a throw. */
  private static Frames moving(Frames frames, Random random) {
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
  private static Frames shuffled(Frames shape, Frames source, Random random) {
    List<Pixels> all = source.all();
    return shape.map(
        unused -> {
          Pixels frame = all.get(random.nextInt(all.size()));
          return random.nextBoolean() ? frame : Frames.mirrored(frame);
        });
  }

  private static Frames sparse(Frames frames, Random random) {
    Pixels kept = frames.all().get(random.nextInt(frames.all().size()));
    Pixels blank = new Pixels(frames.width(), frames.height());
    return frames.map(frame -> frame == kept || random.nextInt(5) > 0 ? frame : blank);
  }

  /** Cells and counts in powers of two, where a half or a double is just as round a number. */
  private static Frames usualCells(Frames frames, Random random) {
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
  private static KnownSheet outlined(Frames frames, Random random) {
    KnownSheet sheet = frames.cropped(1).map(Frames::outlined).laid();
    return random.nextInt(3) == 0 ? Finishes.paddedToPowerOfTwo(sheet) : sheet;
  }

  private static Frames tiny(Frames frames, Random random) {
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
  private static Frames fullBleed(Frames frames) {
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

  private static int gutter(Random random) {
    return List.of(1, 1, 1, 2, 2, 2, 3, 4, 5, 8).get(random.nextInt(10));
  }

  private static KnownSheet margins(Frames frames, Random random) {
    int margin = gutter(random);
    return frames.laid(margin, List.of(0, margin, margin, gutter(random)).get(random.nextInt(4)));
  }

  private static KnownSheet spareRoom(Frames frames, Random random) {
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
  private static KnownSheet strayMarks(Frames frames, Random random) {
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

  private static KnownSheet ruled(Frames frames, Random random) {
    int line = random.nextInt(4) == 0 ? 2 : 1;
    KnownSheet sheet = frames.laid(random.nextInt(3) == 0 ? 0 : line, line);
    KnownSheet backed =
        random.nextBoolean() ? Finishes.onBackground(sheet, random.nextInt()) : sheet;
    return Finishes.ruled(
        backed, random.nextBoolean() ? 0xFF000000 : 0xFF000000 | random.nextInt());
  }
}
