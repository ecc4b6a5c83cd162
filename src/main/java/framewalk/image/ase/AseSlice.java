package framewalk.image.ase;

import framewalk.image.codec.ByteReader;
import framewalk.model.FramewalkException;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named rectangle on the canvas, which may move from frame to frame. */
public record AseSlice(String name, List<Key> keys, boolean ninePatch) {
  private static final int NINE_PATCH = 1;
  private static final int HAS_PIVOT = 2;

  /** What Aseprite stores for a key with no pivot, in a slice whose other keys have one. */
  private static final int NO_PIVOT = Integer.MIN_VALUE;

  /**
   * Holds from its frame until the next key.
   *
   * @param bounds empty while the slice is hidden
   * @param pivot from the corner of the bounds
   */
  public record Key(int frame, Rect bounds, @Nullable Point pivot) {}

  static AseSlice read(ByteReader in) throws IOException {
    long count = in.u32();
    int flags = in.i32();
    in.skip(4);
    String name = in.text();
    boolean ninePatch = (flags & NINE_PATCH) != 0;
    List<Key> keys = new ArrayList<>();
    try {
      while (keys.size() < count) {
        int frame = in.i32();
        Rect bounds = new Rect(in.i32(), in.i32(), Math.max(0, in.i32()), Math.max(0, in.i32()));
        in.skip(ninePatch ? 16 : 0);
        keys.add(new Key(frame, bounds, (flags & HAS_PIVOT) == 0 ? null : pivot(in)));
      }
    } catch (FramewalkException e) {
      throw new IOException("a slice is impossibly far away", e);
    }
    return new AseSlice(name, List.copyOf(keys), ninePatch);
  }

  private static @Nullable Point pivot(ByteReader in) throws EOFException {
    int x = in.i32();
    int y = in.i32();
    return x == NO_PIVOT ? null : new Point(x, y);
  }
}
