package framewalk.image.ase;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.model.Limits;
import framewalk.model.Size;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that tilemap layers are made of.
 *
 * @param tiles all of them in one column; null if another file holds them
 * @param zeroIsEmpty false in early files, whose empty tile is the number with every bit set
 */
record Tileset(int id, Size tile, int count, @Nullable Raster tiles, boolean zeroIsEmpty) {
  private static final int LINKED = 1;
  private static final int EMBEDDED = 2;
  private static final int ZERO_IS_EMPTY = 4;

  static Tileset read(ByteReader in, Header header) throws IOException {
    int id = in.i32();
    int flags = in.i32();
    int count = in.i32();
    Size tile = new Size(in.u16(), in.u16());
    long area = (long) tile.width() * tile.height();
    require(
        area > 0 && count >= 0 && count <= Limits.PIXELS / area, "a tileset's size is impossible");
    // The number that the editor shows for the first tile, spare bytes, and the name.
    in.skip(16);
    in.skip(in.u16());
    in.skip((flags & LINKED) != 0 ? 8 : 0);
    Raster tiles = null;
    if ((flags & EMBEDDED) != 0) {
      ByteBuffer data = in.slice(count == 0 ? 0 : in.u32());
      tiles = Raster.zlib(tile.width(), tile.height() * count, header.depth(), data);
    }
    return new Tileset(id, tile, count, tiles, (flags & ZERO_IS_EMPTY) != 0);
  }

  long area() {
    return tiles == null ? 0 : tiles.area();
  }

  byte[] unpack() throws IOException {
    if (tiles == null) {
      return new byte[0];
    }
    byte[] all = new byte[(int) area() * tiles.depth()];
    tiles.forEachRow((y, row) -> System.arraycopy(row, 0, all, y * row.length, row.length));
    return all;
  }
}
