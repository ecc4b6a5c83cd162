package framewalk.slicing.grid;

import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.testing.Sheets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rows of frames of one size, to be rearranged and laid out as a sheet. */
record Frames(List<List<Pixels>> rows) {
  int width() {
    return rows.get(0).get(0).width();
  }

  int height() {
    return rows.get(0).get(0).height();
  }

  List<Pixels> all() {
    return rows.stream().flatMap(List::stream).toList();
  }

  /** Up to {@code count} frames, from the one at {@code first}, in rows of {@code columns}. */
  Frames run(int first, int count, int columns) {
    List<Pixels> run = all().stream().skip(first).limit(count).toList();
    List<List<Pixels>> wrapped = new ArrayList<>();
    for (int i = 0; i < run.size(); i += columns) {
      wrapped.add(run.subList(i, Math.min(run.size(), i + columns)));
    }
    return new Frames(wrapped);
  }

  Frames map(UnaryOperator<Pixels> change) {
    return new Frames(rows.stream().map(row -> row.stream().map(change).toList()).toList());
  }

  /** Cropped to the smallest cell that holds every frame, plus some room on each side. */
  Frames cropped(int room) {
    Rect box = all().stream().map(KnownSheet::artBox).reduce(Rect.EMPTY, Rect::union);
    if (box.isEmpty()) {
      return this;
    }
    Rect cell =
        new Rect(box.x() - room, box.y() - room, box.width() + 2 * room, box.height() + 2 * room);
    return map(frame -> frame.crop(cell));
  }

  Frames scaled(int times, int over) {
    return map(
        frame -> {
          Pixels scaled =
              new Pixels(Math.max(1, width() * times / over), Math.max(1, height() * times / over));
          for (int y = 0; y < scaled.height(); y++) {
            for (int x = 0; x < scaled.width(); x++) {
              scaled.set(x, y, frame.get(x * over / times, y * over / times));
            }
          }
          return scaled;
        });
  }

  KnownSheet laid() {
    return laid(0, 0);
  }

  KnownSheet laid(int margin, int spacing) {
    Grid grid = new Grid(width(), height(), margin, margin, spacing, spacing);
    int columns = rows.stream().mapToInt(List::size).max().orElseThrow();
    Rect last = grid.cell(columns - 1, rows.size() - 1);
    Pixels sheet = new Pixels(last.right() + margin, last.bottom() + margin);
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        Rect cell = grid.cell(column, row);
        Sheets.paste(rows.get(row).get(column), sheet, cell.x(), cell.y());
      }
    }
    return new KnownSheet(sheet, grid);
  }

  /** Laid out with each frame's edge pixels repeated outwards. */
  KnownSheet extruded(int edge) {
    Frames grown =
        map(
            frame -> {
              Pixels larger = new Pixels(width() + 2 * edge, height() + 2 * edge);
              for (int y = 0; y < larger.height(); y++) {
                for (int x = 0; x < larger.width(); x++) {
                  int fromX = Math.max(0, Math.min(width() - 1, x - edge));
                  int fromY = Math.max(0, Math.min(height() - 1, y - edge));
                  larger.set(x, y, frame.get(fromX, fromY));
                }
              }
              return larger;
            });
    Grid grid = new Grid(width(), height(), edge, edge, 2 * edge, 2 * edge);
    return new KnownSheet(grown.laid().pixels(), grid);
  }

  static Pixels mirrored(Pixels frame) {
    Pixels mirror = new Pixels(frame.width(), frame.height());
    for (int y = 0; y < frame.height(); y++) {
      for (int x = 0; x < frame.width(); x++) {
        mirror.set(x, y, frame.get(frame.width() - 1 - x, y));
      }
    }
    return mirror;
  }

  static Pixels outlined(Pixels frame) {
    Pixels outlined = new Pixels(frame.width(), frame.height());
    for (int y = 0; y < frame.height(); y++) {
      for (int x = 0; x < frame.width(); x++) {
        if (frame.get(x, y) != 0) {
          outlined.fill(new Rect(x - 1, y - 1, 3, 3), 0xFF101010);
        }
      }
    }
    Arrays.setAll(
        outlined.argb(),
        i -> frame.argb()[i] == 0 ? outlined.argb()[i] : frame.argb()[i] | 0xFF000000);
    return outlined;
  }
}
