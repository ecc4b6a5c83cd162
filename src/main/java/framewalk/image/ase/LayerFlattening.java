package framewalk.image.ase;

import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.task.Cancellation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the layers of frames into pages. */
final class LayerFlattening {
  /** A cel, or a group with the cels in it. */
  private record Item(AseLayer layer, int z, List<Cel> cels) {}

  /** No z-index takes a cel behind the background. */
  private static final Comparator<Item> BACK_TO_FRONT =
      Comparator.comparing((Item item) -> !item.layer().background())
          .thenComparingInt(item -> item.layer().place() + item.z())
          .thenComparingInt(Item::z);

  private final Header header;
  private final boolean showsBackground;
  private final Map<Integer, byte[]> unpackedTilesets = new HashMap<>();

  LayerFlattening(Header header, LayerList layers) {
    this.header = header;
    showsBackground = layers.showsBackground();
  }

  Pixels flatten(AseFrame frame) throws IOException {
    Pixels page = blank();
    if (header.isIndexed() && showsBackground) {
      // On a background layer the transparent index is a colour like any other.
      page.fill(page.bounds(), frame.palette().color(header.transparentIndex()));
    }
    draw(frame.shownCels(), 0, frame.palette(), page);
    return page;
  }

  private Pixels blank() {
    Cancellation.stopIfInterrupted();
    return new Pixels(header.size().width(), header.size().height());
  }

  /** Draws cels that share their outer {@code level} groups. */
  private void draw(List<Cel> cels, int level, AsePalette palette, Pixels canvas)
      throws IOException {
    for (Item item : itemsOf(cels, level)) {
      AseLayer layer = item.layer();
      Cel first = item.cels().get(0);
      if (first.layer().groups().size() == level) {
        drawCel(first, palette, canvas);
      } else {
        Pixels group = blank();
        draw(item.cels(), level + 1, palette, group);
        int[] below = canvas.argb();
        for (int i = 0; i < below.length; i++) {
          below[i] = layer.blend().draw(below[i], group.argb()[i], layer.opacity());
        }
      }
    }
  }

  private static List<Item> itemsOf(List<Cel> cels, int level) {
    Map<Integer, Item> byPlace = new HashMap<>();
    for (Cel cel : cels) {
      boolean grouped = cel.layer().groups().size() > level;
      AseLayer layer = grouped ? cel.layer().groups().get(level) : cel.layer();
      int z = grouped ? 0 : cel.z();
      byPlace
          .computeIfAbsent(layer.place(), place -> new Item(layer, z, new ArrayList<>()))
          .cels()
          .add(cel);
    }
    return byPlace.values().stream().sorted(BACK_TO_FRONT).toList();
  }

  private void drawCel(Cel cel, AsePalette palette, Pixels canvas) throws IOException {
    Rect area = cel.areaOn(header.size());
    if (area.isEmpty()) {
      return;
    }
    Brush brush =
        new Brush(canvas, cel.layer().blend(), Alpha.times(cel.opacity(), cel.layer().opacity()));
    Raster raster = cel.content().raster();
    Tiling tiling = cel.content().tiling();
    if (tiling != null) {
      drawTiles(cel, tiling, palette, brush);
      return;
    }
    raster.forEachRow(
        (row, pixels) -> {
          int y = cel.y() + row;
          if (y >= area.y() && y < area.bottom()) {
            for (int x = area.x(); x < area.right(); x++) {
              brush.paint(x, y, header.color(pixels, x - cel.x(), palette));
            }
          }
        });
  }

  private void drawTiles(Cel cel, Tiling tiling, AsePalette palette, Brush brush)
      throws IOException {
    Rect area = cel.areaOn(header.size());
    Size tile = tiling.tileset().tile();
    byte[] tiles = unpacked(tiling.tileset());
    Raster map = cel.content().raster();
    map.forEachRow(
        (row, numbers) -> {
          int top = (int) Math.min(cel.y() + (long) row * tile.height(), area.bottom());
          int bottom = Math.min(top + tile.height(), area.bottom());
          for (int y = Math.max(top, area.y()); y < bottom; y++) {
            for (int x = area.x(); x < area.right(); x++) {
              int number = Tiling.number(numbers, (x - cel.x()) / tile.width(), map.depth());
              int pixel = tiling.pixel(number, (x - cel.x()) % tile.width(), y - top);
              if (pixel != Tiling.NOTHING) {
                brush.paint(x, y, header.color(tiles, pixel, palette));
              }
            }
          }
        });
  }

  private byte[] unpacked(Tileset tileset) throws IOException {
    byte[] tiles = unpackedTilesets.get(tileset.id());
    if (tiles == null) {
      tiles = tileset.unpack();
      unpackedTilesets.put(tileset.id(), tiles);
    }
    return tiles;
  }

  private record Brush(Pixels canvas, BlendMode blend, int opacity) {
    void paint(int x, int y, int color) {
      canvas.set(x, y, blend.draw(canvas.get(x, y), color, opacity));
    }
  }
}
