package framewalk.render;

import framewalk.model.Blend;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pixels being drawn on and their depths: where every fragment is tested and blended. */
final class Surface {
  /**
   * Where in a pixel it is sampled: a hair past the middle. A sprite on a half pixel puts its edges
   * exactly on the middles, where a flip or a rounding error would double one pixel and drop
   * another.
   */
  static final double CENTRE = 0.5 + 0x1p-20;

  private final Pixels target;

  /** Made when a sprite first writes its depth; until then nothing can be hidden. */
  private float @Nullable [] depths;

  Surface(Pixels target) {
    this.target = target;
  }

  int width() {
    return target.width();
  }

  int height() {
    return target.height();
  }

  void clearDepth() {
    depths = null;
  }

  void put(int x, int y, int color, double z, Material material) {
    int index = y * target.width() + x;
    if (depths != null && (float) z > depths[index]) {
      return;
    }
    int[] argb = target.argb();
    argb[index] =
        material.blend() == Blend.ALPHA
            ? Argb.over(color, argb[index])
            : Argb.add(color, argb[index]);
    if (material.writesDepth() && color >>> 24 != 0) {
      if (depths == null) {
        depths = new float[argb.length];
        Arrays.fill(depths, Float.POSITIVE_INFINITY);
      }
      depths[index] = (float) z;
    }
  }

  /** As {@link #put} for each colour, from this pixel to the right. */
  void putRow(int left, int y, Scanline line, double z, Material material) {
    if (depths == null && !material.writesDepth() && material.blend() == Blend.ALPHA) {
      line.drawOver(target.argb(), y * target.width() + left);
    } else {
      for (int i = 0; i < line.colors.length; i++) {
        put(left + i, y, line.colors[i], z, material);
      }
    }
  }

  /** The first pixel whose centre is at or past this position, kept within 0 to the limit. */
  static int firstPixel(double position, int limit) {
    return (int) Math.max(0, Math.min(limit, Math.ceil(position - CENTRE)));
  }
}
