package framewalk.slicing.cuts;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame's art, shrunk, to compare with other frames. Differences run from 0 to 1. */
final class SmallFrame {
  private static final int USUAL_SIDE = 24;
  private static final int LONGEST_SIDE = 64;
  private static final int COLOR_BINS = 64;

  /** Colours this far apart, summed over red, green and blue, are as unlike as art and no art. */
  private static final int UNLIKE = 384;

  private final Rect box;
  private final int[] argb;
  private final int[] massByRow;

  /** The square root of each colour's share. */
  private final double[] palette = new double[COLOR_BINS];

  private final int mass;
  private final double centreX;
  private final double centreY;
  private @Nullable SmallFrame mirrored;
  private @Nullable SmallFrame feet;

  private SmallFrame(Rect box, int[] argb) {
    this.box = box;
    this.argb = argb;
    massByRow = new int[box.height()];
    int total = 0;
    double momentX = 0;
    double momentY = 0;
    for (int i = 0; i < argb.length; i++) {
      int color = argb[i];
      int alpha = color >>> 24;
      palette[(color >> 18 & 0x30) | (color >> 12 & 0xc) | (color >> 6 & 0x3)] += alpha;
      total += alpha;
      massByRow[i / box.width()] += alpha;
      momentX += alpha * (i % box.width());
      momentY += alpha * (i / box.width());
    }
    mass = total;
    for (int bin = 0; bin < COLOR_BINS; bin++) {
      palette[bin] = Math.sqrt(palette[bin] / (total + 1));
    }
    centreX = momentX / Math.max(1, total);
    centreY = momentY / Math.max(1, total);
  }

  /** Each clip's frames as it shows them, all shrunk alike. */
  static List<List<SmallFrame>> of(List<Clip> clips, Pictures pictures) {
    List<Rect> arts = new ArrayList<>();
    for (Clip clip : clips) {
      for (Frame frame : clip.frames()) {
        arts.add(pictures.artBounds(clip, frame));
      }
    }
    int step = stepFor(arts);
    List<List<SmallFrame>> all = new ArrayList<>();
    int next = 0;
    for (Clip clip : clips) {
      List<SmallFrame> poses = new ArrayList<>();
      for (Frame frame : clip.frames()) {
        Rect box = shrunk(arts.get(next++), step);
        Pixels small = new Pixels(box.width(), box.height());
        if (!box.isEmpty()) {
          double zoom = 1.0 / step;
          new Renderer(small)
              .draw(
                  pictures.sprite(clip, frame).orElseThrow().at(-box.x(), -box.y(), 0, zoom, zoom));
        }
        poses.add(new SmallFrame(box, small.argb()));
      }
      all.add(poses);
    }
    return all;
  }

  /** A whole number, so that every frame is sampled at the same places. */
  private static int stepFor(List<Rect> arts) {
    int[] sides =
        arts.stream().mapToInt(art -> Math.max(art.width(), art.height())).sorted().toArray();
    return Math.max(
        sides[sides.length / 2] / USUAL_SIDE, 1 + sides[sides.length - 1] / LONGEST_SIDE);
  }

  private static Rect shrunk(Rect art, int step) {
    int left = Math.floorDiv(art.x(), step);
    int top = Math.floorDiv(art.y(), step);
    return new Rect(
        left,
        top,
        -Math.floorDiv(-art.right(), step) - left,
        -Math.floorDiv(-art.bottom(), step) - top);
  }

  SmallFrame mirrored() {
    if (mirrored == null) {
      int width = box.width();
      int[] turned = new int[argb.length];
      for (int i = 0; i < argb.length; i++) {
        turned[i] = argb[i + width - 1 - 2 * (i % width)];
      }
      mirrored = new SmallFrame(box, turned);
    }
    return mirrored;
  }

  /** The lowest quarter. */
  SmallFrame feet() {
    if (feet == null) {
      int height = (box.height() + 3) / 4;
      feet =
          new SmallFrame(
              new Rect(box.x(), box.bottom() - height, box.width(), height),
              Arrays.copyOfRange(argb, argb.length - height * box.width(), argb.length));
    }
    return feet;
  }

  /** How the two differ where they stand. */
  double changeTo(SmallFrame other) {
    return difference(other, other.box.x() - box.x(), other.box.y() - box.y());
  }

  /** How they differ with their centres together, which a bob or a lunge does not affect. */
  double shapeChangeTo(SmallFrame other) {
    return difference(
        other, (int) Math.rint(centreX - other.centreX), (int) Math.rint(centreY - other.centreY));
  }

  /** How their colours differ, wherever they lie. A little of a new colour counts for much. */
  double paletteChangeTo(SmallFrame other) {
    double sum = 0;
    for (int bin = 0; bin < COLOR_BINS; bin++) {
      double apart = palette[bin] - other.palette[bin];
      sum += apart * apart;
    }
    return Math.sqrt(sum / 2);
  }

  double sizeChangeTo(SmallFrame other) {
    Rect theirs = other.box;
    return (Math.abs(box.width() - theirs.width()) + Math.abs(box.height() - theirs.height()))
        / (1.0 + box.width() + theirs.width() + box.height() + theirs.height());
  }

  /** How they differ in the amount of art at each height, as crouching does from standing. */
  double postureChangeTo(SmallFrame other) {
    int shared = 0;
    for (int y = Math.max(box.y(), other.box.y());
        y < Math.min(box.bottom(), other.box.bottom());
        y++) {
      shared += Math.min(massByRow[y - box.y()], other.massByRow[y - other.box.y()]);
    }
    return (mass + other.mass - 2 * shared) / (mass + other.mass + 1.0);
  }

  /** The other's corner is laid at this place in this one. */
  private double difference(SmallFrame other, int atX, int atY) {
    int width = box.width();
    int otherWidth = other.box.width();
    int left = Math.max(0, atX);
    int right = Math.min(width, atX + otherWidth);
    int bottom = Math.min(box.height(), atY + other.box.height());
    int overlap = 0;
    long alike = 0;
    for (int y = Math.max(0, atY); y < bottom; y++) {
      int theirs = (y - atY) * otherWidth - atX;
      for (int x = left; x < right; x++) {
        int a = argb[y * width + x];
        int b = other.argb[theirs + x];
        int both = Math.min(a >>> 24, b >>> 24);
        if (both > 0) {
          int apart =
              Math.abs((a >> 16 & 0xff) - (b >> 16 & 0xff))
                  + Math.abs((a >> 8 & 0xff) - (b >> 8 & 0xff))
                  + Math.abs((a & 0xff) - (b & 0xff));
          overlap += both;
          alike += (long) both * Math.max(0, UNLIKE - apart);
        }
      }
    }
    int either = mass + other.mass - overlap;
    return either == 0 ? 0 : 1 - (double) alike / UNLIKE / either;
  }
}
