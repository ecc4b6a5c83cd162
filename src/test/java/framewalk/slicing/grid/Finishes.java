package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Sheets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** What artists and their tools do to a sheet after its frames are laid out. */
final class Finishes {
  private Finishes() {}

  static KnownSheet extended(KnownSheet sheet, int right, int below) {
    Pixels pixels = sheet.pixels();
    Rect canvas = new Rect(0, 0, pixels.width() + right, pixels.height() + below);
    return new KnownSheet(pixels.crop(canvas), sheet.truth());
  }

  static KnownSheet paddedToPowerOfTwo(KnownSheet sheet) {
    int width = sheet.pixels().width();
    int height = sheet.pixels().height();
    return extended(
        sheet,
        Integer.highestOneBit(2 * width - 1) - width,
        Integer.highestOneBit(2 * height - 1) - height);
  }

  static KnownSheet onBackground(KnownSheet sheet, int rgb) {
    Pixels pixels = sheet.pixels();
    int[] argb = Arrays.stream(pixels.argb()).map(color -> over(color, rgb)).toArray();
    return new KnownSheet(new Pixels(pixels.width(), pixels.height(), argb), sheet.truth());
  }

  /** Backs the cells with two colours in turn. */
  static KnownSheet checkered(KnownSheet sheet, int rgb, int otherRgb) {
    Grid grid = sheet.truth();
    Pixels pixels = sheet.pixels().crop(sheet.pixels().bounds());
    for (int y = 0; y < pixels.height(); y++) {
      for (int x = 0; x < pixels.width(); x++) {
        boolean even = (grid.columnAt(x) + grid.rowAt(y)) % 2 == 0;
        pixels.set(x, y, over(pixels.get(x, y), even ? rgb : otherRgb));
      }
    }
    return new KnownSheet(pixels, grid);
  }

  private static int over(int color, int rgb) {
    int alpha = color >>> 24;
    int blend = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int channel = (color >> shift & 255) * alpha + (rgb >> shift & 255) * (255 - alpha);
      blend |= channel / 255 << shift;
    }
    return blend;
  }

  /** Fills the margin and the spacing with a colour. */
  static KnownSheet ruled(KnownSheet sheet, int color) {
    Grid grid = sheet.truth();
    Pixels pixels = new Pixels(sheet.pixels().width(), sheet.pixels().height());
    pixels.fill(pixels.bounds(), color);
    for (int row = 0; row < grid.rows(pixels.size()); row++) {
      for (int column = 0; column < grid.columns(pixels.size()); column++) {
        Rect cell = grid.cell(column, row);
        Sheets.paste(sheet.pixels().crop(cell), pixels, cell.x(), cell.y());
      }
    }
    return new KnownSheet(pixels, grid);
  }

  /** Adds {@code below} rows, with a line of made-up letters in them. */
  static KnownSheet captioned(KnownSheet sheet, int below, Random random) {
    KnownSheet taller = extended(sheet, 0, below);
    Pixels pixels = taller.pixels();
    int dot = below >= 16 ? 2 : 1;
    int top = sheet.pixels().height() + 1 + random.nextInt(Math.min(4, below - 5 * dot));
    int color = random.nextBoolean() ? 0xFF000000 : 0xFF000000 | random.nextInt();
    int end = Math.min(pixels.width(), (40 + random.nextInt(120)) * dot);
    for (int left = 1 + random.nextInt(4); left + 3 * dot <= end; left += 4 * dot) {
      // A stem on the left and random other dots; now and then a space.
      int letter = random.nextInt(7) == 0 ? 0 : random.nextInt(1 << 15) | 0b11111;
      for (int bit = 0; bit < 15; bit++) {
        if ((letter >> bit & 1) != 0) {
          pixels.fill(new Rect(left + bit / 5 * dot, top + bit % 5 * dot, dot, dot), color);
        }
      }
    }
    return taller;
  }

  /** Each frame trimmed and packed on shelves, so that there is no grid. */
  static KnownSheet loose(Frames frames, Random random) {
    int width = frames.width() * (3 + random.nextInt(10));
    int gap = 1 + random.nextInt(4);
    Pixels sheet = new Pixels(2 * width, (2 * frames.height() + gap) * frames.all().size());
    int x = 0;
    int top = 0;
    Rect covered = Rect.EMPTY;
    for (Pixels frame : frames.all()) {
      Frames one = new Frames(List.of(List.of(frame)));
      Pixels sprite = one.cropped(0).scaled(5 + random.nextInt(8), 8).all().get(0);
      if (x >= width) {
        x = 0;
        top = covered.bottom() + gap;
      }
      Sheets.paste(sprite, sheet, x, top);
      covered = covered.union(sprite.bounds().moved(x, top));
      x += sprite.width() + gap;
    }
    return new KnownSheet(sheet.crop(covered), Grid.of(covered.width(), covered.height()));
  }
}
