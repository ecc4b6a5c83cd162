package framewalk.image.ase;

import static framewalk.image.codec.Decoding.require;

import framewalk.image.codec.ByteReader;
import framewalk.model.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The cels read so far, by frame and layer, and the tilesets that they may use. */
final class CelTable {
  private static final int RAW = 0;
  private static final int LINKED = 1;
  private static final int COMPRESSED = 2;
  private static final int TILEMAP = 3;

  private final Header header;
  private final LayerList layers;
  private final Set<Omission> omissions;
  private final Map<Integer, Tileset> tilesets = new HashMap<>();
  private final List<Map<Integer, Cel>> frames = new ArrayList<>();
  private long tilesetArea;
  private int lastLayer;

  CelTable(Header header, LayerList layers, Set<Omission> omissions) {
    this.header = header;
    this.layers = layers;
    this.omissions = omissions;
  }

  void startFrame() {
    frames.add(new TreeMap<>());
  }

  private Map<Integer, Cel> current() {
    return frames.get(frames.size() - 1);
  }

  /** Those of the frame being read, from the back layer to the front. */
  List<Cel> cels() {
    return List.copyOf(current().values());
  }

  void readTileset(ByteReader in) throws IOException {
    Tileset tileset = Tileset.read(in, header);
    tilesetArea += tileset.area();
    require(tilesetArea <= Limits.PIXELS, "its tilesets are impossibly large");
    require(tilesets.put(tileset.id(), tileset) == null, "two tilesets have one number");
  }

  void readCel(ByteReader in) throws IOException {
    lastLayer = in.u16();
    AseLayer layer = layers.get(lastLayer);
    int x = in.i16();
    int y = in.i16();
    int opacity = in.u8();
    int type = in.u16();
    int z = in.i16();
    in.skip(5);
    Cel.Content content =
        switch (type) {
          case RAW -> pixels(Raster.raw(in.u16(), in.u16(), header.depth(), in.rest()));
          case COMPRESSED -> pixels(Raster.zlib(in.u16(), in.u16(), header.depth(), in.rest()));
          case LINKED -> linked(in.u16());
          case TILEMAP -> tilemap(in, layer);
          default -> omitted(layer, Omission.UNKNOWN_CONTENT);
        };
    if (content != null) {
      current().put(lastLayer, new Cel(layer, x, y, opacity, z, content));
    }
  }

  void annotateLastCel(String text) {
    current().computeIfPresent(lastLayer, (layer, cel) -> cel.withText(text));
  }

  private static Cel.Content pixels(Raster raster) {
    return new Cel.Content(raster, null, "");
  }

  /** Aseprite shows nothing for a link that leads nowhere. */
  private Cel.@Nullable Content linked(int frame) {
    Cel original = frame < frames.size() ? frames.get(frame).get(lastLayer) : null;
    return original == null ? null : original.content();
  }

  private Cel.@Nullable Content tilemap(ByteReader in, AseLayer layer) throws IOException {
    Tileset tileset = tilesets.get(layer.tileset());
    if (tileset == null) {
      throw new IOException("a tilemap's tileset is missing");
    }
    if (tileset.tiles() == null) {
      return omitted(layer, Omission.EXTERNAL_TILESET);
    }
    int columns = in.u16();
    int rows = in.u16();
    int bits = in.u16();
    require(bits == 8 || bits == 16 || bits == 32, "a tilemap's depth is unknown");
    Tiling tiling = new Tiling(tileset, in.i32(), in.i32(), in.i32(), in.i32());
    in.skip(10);
    return new Cel.Content(Raster.zlib(columns, rows, bits / 8, in.rest()), tiling, "");
  }

  private Cel.@Nullable Content omitted(AseLayer layer, Omission reason) {
    if (layer.shown()) {
      omissions.add(reason);
    }
    return null;
  }
}
