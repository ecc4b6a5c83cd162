package framewalk.image.gif;

import static java.nio.charset.StandardCharsets.US_ASCII;

import framewalk.image.codec.Animation;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes an animation as a GIF. Each picture is drawn twice: for its colours, then for itself. */
public final class GifEncoder {
  /** The most pixels across or down. */
  public static final int LONGEST_SIDE = 0xFFFF;

  private static final int HAS_TABLE_OF_24_BITS = 0xF0;
  private static final int KEEP = 1 << 2;
  private static final int WIPE = 2 << 2;
  private static final int HAS_CLEAR = 1;

  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private final Animation animation;
  private final ColorTable table;

  private GifEncoder(Animation animation, ColorTable table) {
    this.animation = animation;
    this.table = table;
  }

  /**
   * Each step must be whole hundredths of a second that fit.
   *
   * @param matte what soft pixels are blended with; with none, they become opaque or clear
   */
  public static byte[] encode(Animation animation, @Nullable Integer matte) {
    HardColors hard = new HardColors(matte);
    ColorCounts counts = new ColorCounts(hard);
    Batches.forEach(
        animation,
        step -> animation.steps().get(step).picture().get(),
        (picture, step) -> counts.add(picture));
    GifPalette palette = new GifPalette(counts, hard);
    List<Patch> patches = Patcher.patchesOf(animation, palette);
    return new GifEncoder(animation, new ColorTable(palette, patches)).write(patches);
  }

  private byte[] write(List<Patch> patches) {
    file.writeBytes("GIF89a".getBytes(US_ASCII));
    putScaled(animation.size().width(), animation.size().height());
    int background = table.placesFor(patches.get(0))[GifPalette.CLEAR] % (1 << table.bits());
    putBytes(HAS_TABLE_OF_24_BITS | (table.bits() - 1), background, 0);
    file.writeBytes(table.bytes());
    if (animation.loops()) {
      putBytes(GifFile.EXTENSION, GifFile.APPLICATION, 11);
      file.writeBytes("NETSCAPE2.0".getBytes(US_ASCII));
      putBytes(3, 1, 0, 0, 0);
    }
    byte[][] packed = new byte[patches.size()][];
    Arrays.parallelSetAll(
        packed, i -> patches.get(i).codes().pack(table.placesFor(patches.get(i))));
    for (int i = 0; i < packed.length; i++) {
      putHeader(patches.get(i));
      file.writeBytes(packed[i]);
    }
    putBytes(GifFile.TRAILER);
    return file.toByteArray();
  }

  private void putHeader(Patch patch) {
    int[] places = table.placesFor(patch);
    int clear = places[GifPalette.CLEAR];
    int flags = (patch.wiped() ? WIPE : KEEP) | (clear < 1 << table.bits() ? HAS_CLEAR : 0);
    putBytes(
        GifFile.EXTENSION,
        GifFile.GRAPHIC_CONTROL,
        4,
        flags,
        patch.delay(),
        patch.delay() >> 8,
        clear,
        0);
    putBytes(GifFile.FRAME);
    putScaled(patch.area().x(), patch.area().y(), patch.area().width(), patch.area().height());
    putBytes(0);
  }

  private void putScaled(int... lengths) {
    for (int length : lengths) {
      int scaled = length * animation.scale();
      putBytes(scaled, scaled >> 8);
    }
  }

  private void putBytes(int... values) {
    for (int value : values) {
      file.write(value);
    }
  }
}
