package framewalk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.storage.StagedWrite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes small Aseprite files. The short way is {@code new TestAse(w, h).frame(pixels,
 * ms).tag("walk", 0, 3).bytes()}. For more, declare layers, then give each frame its cels. Every
 * chunk goes into the latest frame, or into the first if none has begun.
 */
public final class TestAse {
  public static final int VISIBLE = 1;
  public static final int BACKGROUND = 8;
  public static final int REFERENCE = 64;

  public static final int FORWARD = 0;
  public static final int REVERSE = 1;
  public static final int PING_PONG = 2;
  public static final int PING_PONG_REVERSE = 3;

  /** Where a slice is from this frame on; the pivot is measured from its corner. */
  public record Key(int frame, Rect bounds, @Nullable Point pivot) {
    public Key(int frame, Rect bounds) {
      this(frame, bounds, null);
    }
  }

  /** Little-endian fields. */
  public static final class Data {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private Data put(int length, int... values) {
      for (int value : values) {
        for (int i = 0; i < length; i++) {
          out.write(value >> (8 * i));
        }
      }
      return this;
    }

    public Data u8(int... values) {
      return put(1, values);
    }

    public Data u16(int... values) {
      return put(2, values);
    }

    public Data u32(int... values) {
      return put(4, values);
    }

    public Data zeros(int count) {
      return u8(new int[count]);
    }

    public Data text(String text) {
      byte[] bytes = text.getBytes(UTF_8);
      u16(bytes.length).out.writeBytes(bytes);
      return this;
    }

    public Data add(Data other) {
      out.writeBytes(other.out.toByteArray());
      return this;
    }

    public Data deflated() {
      Data packed = new Data();
      try (OutputStream zlib = new DeflaterOutputStream(packed.out)) {
        out.writeTo(zlib);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return packed;
    }
  }

  private final int width;
  private final int height;
  private final List<Integer> durations = new ArrayList<>();
  private final List<List<Data>> chunks = new ArrayList<>(List.of(new ArrayList<>()));
  private final List<Data> tags = new ArrayList<>();
  private int bits = 32;
  private int flags = 1;
  private int transparentIndex;
  private boolean hasLayer;

  public TestAse(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** From here on, the low byte of each value in a picture is a palette index. */
  public TestAse indexed(int transparentIndex) {
    this.transparentIndex = transparentIndex;
    bits = 8;
    return this;
  }

  /** 1 makes the layers' opacity count, and 2 that of groups. */
  public TestAse headerFlags(int flags) {
    this.flags = flags;
    return this;
  }

  /** A frame with this picture on the first layer, which is declared if need be. */
  public TestAse frame(Pixels picture, int milliseconds) {
    return (hasLayer ? this : layer()).frame(milliseconds).cel(0, 0, 0, picture);
  }

  public TestAse frame(int milliseconds) {
    durations.add(milliseconds);
    if (chunks.size() < durations.size()) {
      chunks.add(new ArrayList<>());
    }
    return this;
  }

  /** Frames count from 0, and {@code to} is the last one in it. */
  public TestAse tag(String name, int from, int to) {
    return tag(name, from, to, FORWARD, 0);
  }

  public TestAse tag(String name, int from, int to, int direction, int repeat) {
    tags.add(new Data().u16(from, to).u8(direction).u16(repeat).zeros(10).text(name));
    return this;
  }

  /** A slice that is the same on every frame. */
  public TestAse slice(String name, Rect bounds) {
    return slice(name, new Key(0, bounds));
  }

  public TestAse slice(String name, Rect bounds, Point pivot) {
    return slice(name, new Key(0, bounds, pivot));
  }

  public TestAse slice(String name, Key... keys) {
    boolean pivots = Arrays.stream(keys).anyMatch(key -> key.pivot() != null);
    Data data = new Data().u32(keys.length, pivots ? 2 : 0, 0).text(name);
    for (Key key : keys) {
      Rect bounds = key.bounds();
      data.u32(key.frame(), bounds.x(), bounds.y(), bounds.width(), bounds.height());
      if (pivots) {
        Point pivot = Objects.requireNonNullElse(key.pivot(), Point.ORIGIN);
        data.u32((int) pivot.x(), (int) pivot.y());
      }
    }
    return chunk(0x2022, data);
  }

  public TestAse layer() {
    return layer(VISIBLE, 0, 0, 255);
  }

  public TestAse layer(int flags, int level, int blend, int opacity) {
    return chunk(0x2004, layerData(flags, 0, level, blend, opacity));
  }

  public TestAse group(int flags, int level, int blend, int opacity) {
    return chunk(0x2004, layerData(flags, 1, level, blend, opacity));
  }

  /** A tileset numbered 0, whose square tiles are given in a column, and a layer that uses it. */
  public TestAse tilemapLayer(Pixels tiles) {
    int side = tiles.width();
    Data packed = stored(tiles).deflated();
    Data tileset = new Data().u32(0, 6, tiles.height() / side).u16(side, side).zeros(16).text("");
    return chunk(0x2023, tileset.u32(packed.out.size()).add(packed)).tilemapLayer();
  }

  public TestAse tilemapLayer() {
    return chunk(0x2004, layerData(VISIBLE, 2, 0, 0, 255).u32(0));
  }

  private Data layerData(int flags, int type, int level, int blend, int opacity) {
    hasLayer = true;
    return new Data().u16(flags, type, level, 0, 0, blend).u8(opacity).zeros(3).text("Layer");
  }

  public TestAse cel(int layer, int x, int y, Pixels picture) {
    return cel(layer, x, y, 255, 0, picture);
  }

  public TestAse cel(int layer, int x, int y, int opacity, int z, Pixels picture) {
    Data head = celData(layer, x, y, opacity, 2, z).u16(picture.width(), picture.height());
    return chunk(0x2005, head.add(stored(picture).deflated()));
  }

  public TestAse link(int layer, int frame) {
    return chunk(0x2005, celData(layer, 0, 0, 255, 1, 0).u16(frame));
  }

  /** One row of tiles. From the top, a number's bits flip x, y and the diagonal. */
  public TestAse tiles(int layer, int x, int y, int... numbers) {
    Data head = celData(layer, x, y, 255, 3, 0).u16(numbers.length, 1, 32);
    head.u32(0x1fffffff, 1 << 31, 1 << 30, 1 << 29).zeros(10);
    return chunk(0x2005, head.add(new Data().u32(numbers).deflated()));
  }

  public static Data celData(int layer, int x, int y, int opacity, int type, int z) {
    return new Data().u16(layer, x, y).u8(opacity).u16(type, z).zeros(5);
  }

  /** Sets entries of a palette of 256, from this one on. */
  public TestAse palette(int first, int... colors) {
    Data data = new Data().u32(256, first, first + colors.length - 1).zeros(8);
    Arrays.stream(colors).forEach(color -> data.u16(0).add(rgba(color)));
    return chunk(0x2019, data);
  }

  /** For the layer, cel or slice just given. */
  public TestAse userData(String text) {
    return chunk(0x2020, new Data().u32(1).text(text));
  }

  public TestAse chunk(int type, Data content) {
    chunks.get(chunks.size() - 1).add(chunkData(type, content));
    return this;
  }

  private static Data chunkData(int type, Data content) {
    return new Data().u32(content.out.size() + 6).u16(type).add(content);
  }

  private Data stored(Pixels picture) {
    Data data = new Data();
    for (int color : picture.argb()) {
      data.add(bits == 8 ? new Data().u8(color) : rgba(color));
    }
    return data;
  }

  private static Data rgba(int color) {
    return new Data().u8(color >> 16, color >> 8, color, color >> 24);
  }

  public byte[] bytes() {
    Data frames = new Data();
    for (int frame = 0; frame < durations.size(); frame++) {
      List<Data> all = new ArrayList<>(chunks.get(frame));
      if (frame == 0 && !tags.isEmpty()) {
        Data list = new Data().u16(tags.size()).zeros(8);
        tags.forEach(list::add);
        all.add(chunkData(0x2018, list));
      }
      Data body = new Data();
      all.forEach(body::add);
      frames.u32(body.out.size() + 16).u16(0xf1fa, all.size(), durations.get(frame), 0);
      frames.u32(all.size()).add(body);
    }
    Data file = new Data().u32(frames.out.size() + 128);
    file.u16(0xa5e0, durations.size(), width, height, bits).u32(flags).u16(100).zeros(8);
    return file.u8(transparentIndex).zeros(99).add(frames).out.toByteArray();
  }

  public Path write(Path file) {
    StagedWrite.save(file, bytes());
    return file;
  }
}
