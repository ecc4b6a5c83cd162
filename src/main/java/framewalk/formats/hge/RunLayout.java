package framewalk.formats.hge;

import static java.util.Objects.requireNonNull;

import framewalk.analysis.Pictures;
import framewalk.formats.write.ExportOptions;
import framewalk.formats.write.PackedClips;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.packing.PackingOptions;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts runs on textures, in shelves. A run too long for one row starts at x = 0, where HGE starts
 * its later rows, and leaves less than a cell free on its right, so that HGE wraps where we did.
 */
final class RunLayout {
  /** Where a run's first cell lies. */
  record Spot(int texture, Rect first) {}

  private record Shelf(int texture, Rect free) {}

  /** The rectangle that a run's cells take. */
  private record Block(Run run, Size cell, int columns, int rows) {
    int width() {
      return columns * cell.width();
    }

    int height() {
      return rows * cell.height();
    }
  }

  private final int scale;
  private final PackingOptions packing;
  private final int width;
  private final Map<Run, Spot> spots = new LinkedHashMap<>();

  /** The used part of each texture. */
  private final List<Rect> used = new ArrayList<>();

  private final List<Shelf> shelves = new ArrayList<>();

  private RunLayout(Set<Run> runs, ExportOptions options, int width) {
    this.scale = options.scale();
    this.packing = PackedClips.packingOf(options);
    this.width = width;
    runs.stream()
        .map(this::blockOf)
        .sorted(Comparator.comparingInt(Block::height).thenComparingInt(Block::width).reversed())
        .forEach(this::place);
  }

  /** Each run must {@linkplain #fits fit}. */
  static RunLayout of(Set<Run> runs, ExportOptions options) {
    int side = PackedClips.packingOf(options).longestSide();
    double wanted =
        Math.sqrt(runs.stream().mapToDouble(run -> run.pixelsAt(options.scale())).sum());
    for (Run run : runs) {
      wanted =
          Math.max(wanted, (double) run.cellSize().width() * run.cells().size() * options.scale());
    }
    int width = PackedClips.packingOf(options).sideHolding((int) Math.min(side, wanted));
    RunLayout squarish = new RunLayout(runs, options, width);
    return squarish.textureCount() == 1 ? squarish : new RunLayout(runs, options, side);
  }

  /** Whether the run has room on one texture, as it cannot go on to another. */
  static boolean fits(Run run, ExportOptions options) {
    long side = PackedClips.packingOf(options).longestSide() / options.scale();
    return (side / run.cellSize().width()) * (side / run.cellSize().height()) >= run.cells().size();
  }

  private Block blockOf(Run run) {
    Size cell = new Size(run.cellSize().width() * scale, run.cellSize().height() * scale);
    int count = run.cells().size();
    int columns = Math.min(count, width / cell.width());
    return new Block(run, cell, columns, (count + columns - 1) / columns);
  }

  private void place(Block block) {
    Cancellation.stopIfInterrupted();
    int shelf = shelfFor(block);
    int texture = shelves.get(shelf).texture();
    Rect free = shelves.get(shelf).free();
    spots.put(block.run(), new Spot(texture, Rect.of(block.cell()).moved(free.x(), free.y())));
    Rect taken = new Rect(free.x(), free.y(), block.width(), block.height());
    used.set(texture, used.get(texture).union(taken));
    int x = Math.min(width, taken.right() + packing.padding());
    shelves.set(shelf, new Shelf(texture, new Rect(x, free.y(), width - x, free.height())));
  }

  /** Blocks come tallest first, so every shelf is tall enough. */
  private int shelfFor(Block block) {
    for (int shelf = 0; block.rows() == 1 && shelf < shelves.size(); shelf++) {
      if (shelves.get(shelf).free().width() >= block.width()) {
        return shelf;
      }
    }
    int texture = 0;
    while (texture < used.size() && nextTop(texture) + block.height() > packing.longestSide()) {
      texture++;
    }
    if (texture == used.size()) {
      used.add(Rect.EMPTY);
    }
    shelves.add(new Shelf(texture, new Rect(0, nextTop(texture), width, block.height())));
    return shelves.size() - 1;
  }

  private int nextTop(int texture) {
    return used.get(texture).isEmpty() ? 0 : used.get(texture).bottom() + packing.padding();
  }

  int textureCount() {
    return used.size();
  }

  Spot spotOf(Run run) {
    return requireNonNull(spots.get(run));
  }

  Pixels draw(int texture, Pictures pictures) {
    Rect area = used.get(texture);
    Pixels pixels =
        new Pixels(packing.sideHolding(area.width()), packing.sideHolding(area.height()));
    spots.forEach(
        (run, spot) -> {
          if (spot.texture() == texture) {
            run.draw(pixels, spot.first(), pictures);
          }
        });
    return pixels;
  }
}
