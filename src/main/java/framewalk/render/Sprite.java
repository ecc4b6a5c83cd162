package framewalk.render;

import framewalk.model.Clip;
import framewalk.model.Flip;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import framewalk.model.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * A rectangle of a sheet with a hotspot, flips, colours and depths. Immutable. Placing it gives a
 * {@link Quad}, which a {@link Renderer} draws and which knows its bounding box.
 */
public final class Sprite {
  private static final int CORNERS = 4;

  // Set only on a fresh copy, before it is returned.
  private Pixels sheet;
  private Rect area;
  private Size size;
  private int quarterTurns;
  private Point hotspot = Point.ORIGIN;
  private Flip flip = Flip.NONE;
  private Material material = Material.DEFAULT;
  private final int[] colors = {-1, -1, -1, -1};
  private final double[] depths = {0.5, 0.5, 0.5, 0.5};

  private Sprite(Pixels sheet, Rect area) {
    this.sheet = sheet;
    this.area = area;
    this.size = area.size();
  }

  /** The area at its own size, with the hotspot at its top left corner. */
  public static Sprite of(Pixels sheet, Rect area) {
    return new Sprite(sheet, area);
  }

  /**
   * A frame as its clip shows it: turned upright, placed in its full frame, flipped and tinted, on
   * a hotspot rounded to a whole pixel.
   */
  public static Sprite of(Pixels sheet, Clip clip, Frame frame) {
    Rect pixels = FrameGeometry.storedBounds(clip, frame);
    Sprite sprite = new Sprite(sheet, frame.area());
    sprite.size = pixels.size();
    sprite.quarterTurns = frame.rotation() / 90;
    sprite.hotspot = new Point(-pixels.x(), -pixels.y());
    sprite.flip = clip.flip().withHotspot(false);
    sprite.material = new Material(clip.look().tintMode(), clip.look().blend(), false);
    Arrays.fill(sprite.colors, clip.look().color());
    Arrays.fill(sprite.depths, clip.look().z());
    return sprite;
  }

  public Pixels sheet() {
    return sheet;
  }

  public Rect area() {
    return area;
  }

  /** The size that it is drawn at. */
  public Size size() {
    return size;
  }

  /** The hotspot in the picture as it is drawn, after any flip that takes it along. */
  public Point hotspot() {
    return flip.mirrorHotspot(hotspot, size.width(), size.height());
  }

  public Flip flip() {
    return flip;
  }

  public Material material() {
    return material;
  }

  public int color(Corner corner) {
    return colors[corner.index];
  }

  public double depth(Corner corner) {
    return depths[corner.index];
  }

  /** Another sheet, of any size, under the same pixel rectangle. */
  public Sprite withSheet(Pixels sheet) {
    return edited(copy -> copy.sheet = sheet);
  }

  /** Another rectangle, drawn at its own size. */
  public Sprite withArea(Rect area) {
    return edited(
        copy -> {
          copy.area = area;
          copy.size = area.size();
          copy.quarterTurns = 0;
        });
  }

  /** Another rectangle, stretched to the size that the sprite has now. */
  public Sprite withAreaKeepingSize(Rect area) {
    return withArea(area).edited(copy -> copy.size = size);
  }

  /** Sets the hotspot in the unflipped picture. */
  public Sprite withHotspot(Point hotspot) {
    return edited(copy -> copy.hotspot = hotspot);
  }

  public Sprite withFlip(Flip flip) {
    return edited(copy -> copy.flip = flip);
  }

  public Sprite withMaterial(Material material) {
    return edited(copy -> copy.material = material);
  }

  public Sprite withColor(int argb) {
    return edited(copy -> Arrays.fill(copy.colors, argb));
  }

  public Sprite withColor(Corner corner, int argb) {
    return edited(copy -> copy.colors[corner.index] = argb);
  }

  public Sprite withDepth(double z) {
    return edited(copy -> Arrays.fill(copy.depths, z));
  }

  public Sprite withDepth(Corner corner, double z) {
    return edited(copy -> copy.depths[corner.index] = z);
  }

  /** With its hotspot on this point. */
  public Quad at(double x, double y) {
    return at(x, y, 0, 1, 1);
  }

  /**
   * With its hotspot on this point, scaled and then turned about it.
   *
   * @param radians clockwise on screen
   * @param scaleY 0 means the same as {@code scaleX}
   */
  public Quad at(double x, double y, double radians, double scaleX, double scaleY) {
    Point pivot = hotspot();
    double down = scaleY == 0 ? scaleX : scaleY;
    double left = -pivot.x() * scaleX;
    double top = -pivot.y() * down;
    double right = (size.width() - pivot.x()) * scaleX;
    double bottom = (size.height() - pivot.y()) * down;
    double[] xs = {left, right, right, left};
    double[] ys = {top, top, bottom, bottom};
    double cos = Math.cos(radians);
    double sin = Math.sin(radians);
    for (int i = 0; i < CORNERS; i++) {
      double across = xs[i];
      xs[i] = x + across * cos - ys[i] * sin;
      ys[i] = y + across * sin + ys[i] * cos;
    }
    return quad(xs, ys);
  }

  /** Filling this rectangle, whatever its hotspot. */
  public Quad stretched(double left, double top, double right, double bottom) {
    return quad(new double[] {left, right, right, left}, new double[] {top, top, bottom, bottom});
  }

  /** With its corners on these points, whatever its hotspot. */
  public Quad mapped(Point topLeft, Point topRight, Point bottomRight, Point bottomLeft) {
    return quad(
        new double[] {topLeft.x(), topRight.x(), bottomRight.x(), bottomLeft.x()},
        new double[] {topLeft.y(), topRight.y(), bottomRight.y(), bottomLeft.y()});
  }

  private Quad quad(double[] xs, double[] ys) {
    int[] us = {area.x(), area.right(), area.right(), area.x()};
    int[] vs = {area.y(), area.y(), area.bottom(), area.bottom()};
    List<Vertex> vertices = new ArrayList<>();
    for (int i = 0; i < CORNERS; i++) {
      // Corners count clockwise, so each mirror is a swap of numbers and each turn adds one.
      int mirroredX = flip.x() ? i ^ 1 : i;
      int mirrored = flip.y() ? 3 - mirroredX : mirroredX;
      int stored = (mirrored + quarterTurns) % CORNERS;
      vertices.add(new Vertex(xs[i], ys[i], depths[i], us[stored], vs[stored], colors[i]));
    }
    return new Quad(sheet, area, vertices, material);
  }

  private Sprite edited(Consumer<Sprite> change) {
    Sprite copy = new Sprite(sheet, area);
    copy.size = size;
    copy.quarterTurns = quarterTurns;
    copy.hotspot = hotspot;
    copy.flip = flip;
    copy.material = material;
    System.arraycopy(colors, 0, copy.colors, 0, CORNERS);
    System.arraycopy(depths, 0, copy.depths, 0, CORNERS);
    change.accept(copy);
    return copy;
  }
}
