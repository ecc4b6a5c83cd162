package framewalk.image.ase;

import framewalk.model.Limits;
import framewalk.model.Rect;
import framewalk.model.Size;
import org.jspecify.annotations.Nullable;

/**
 * What one layer holds in one frame.
 *
 * @param z how many places it is drawn in front of its layer
 */
record Cel(AseLayer layer, int x, int y, int opacity, int z, Content content) {
  /**
   * What linked cels share.
   *
   * @param tiling null if the raster holds pixels
   * @param text its user data
   */
  record Content(Raster raster, @Nullable Tiling tiling, String text) {}

  Cel withText(String text) {
    return new Cel(layer, x, y, opacity, z, new Content(content.raster(), content.tiling(), text));
  }

  /** The part of the canvas that it covers. */
  Rect areaOn(Size canvas) {
    Tiling tiling = content.tiling();
    Size unit = tiling == null ? new Size(1, 1) : tiling.tileset().tile();
    long width = Math.min((long) content.raster().width() * unit.width(), Limits.COORDINATE);
    long height = Math.min((long) content.raster().height() * unit.height(), Limits.COORDINATE);
    return new Rect(x, y, (int) width, (int) height).intersection(Rect.of(canvas));
  }
}
