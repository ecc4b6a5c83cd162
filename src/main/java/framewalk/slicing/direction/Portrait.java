package framewalk.slicing.direction;

import framewalk.analysis.ArtMask;
import framewalk.analysis.Picture;
import framewalk.model.Frame;
import framewalk.model.Rect;
import framewalk.model.Size;
import framewalk.render.Pixels;
import framewalk.render.Renderer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A few frames of one view of a character, shrunk and averaged, to compare with other views. */
public final class Portrait {
  private static final int LONGEST_SIDE = 48;
  static final int MOST_FRAMES = 8;
  private static final int CHANNELS = 4;
  private static final int COLOR_BINS = 512;

  /** The share of the art's height, from its top, that holds the head. */
  private static final double HEAD = 0.6;

  private record Pose(Pixels pixels, Rect art) {}

  private final List<Pose> poses = new ArrayList<>();
  private final int width;
  private final int height;
  private final double[] mean;
  private final double faceDetail;
  private final double area;
  private final double centre;
  private final double[] colors = new double[COLOR_BINS];

  /** {@code cell} is the size of the largest frame among all the views compared. */
  Portrait(Picture sheet, List<Frame> frames, Size cell) {
    double zoom = Math.min(1, (double) LONGEST_SIDE / Math.max(cell.width(), cell.height()));
    width = (int) Math.ceil(cell.width() * zoom);
    height = (int) Math.ceil(cell.height() * zoom);
    // One more pixel, which stays clear, stands for all that lie outside.
    mean = new double[(width * height + 1) * CHANNELS];
    for (Frame frame : frames.subList(0, Math.min(MOST_FRAMES, frames.size()))) {
      Pixels pose = new Pixels(width, height);
      new Renderer(pose).draw(sheet.sprite(frame.area()).at(0, 0, 0, zoom, zoom));
      poses.add(new Pose(pose, new ArtMask(pose).artBounds(pose.bounds())));
    }
    for (Pose pose : poses) {
      for (int i = 0; i < width * height; i++) {
        add(i, pose.pixels().argb()[i]);
      }
    }
    faceDetail = measureFaceDetail();
    area = Arrays.stream(colors).sum();
    centre = measureCentre();
  }

  private void add(int pixel, int color) {
    double weight = (color >>> 24) / 255.0 / poses.size();
    colors[binOf(color)] += weight;
    mean[pixel * CHANNELS] += weight;
    for (int channel = 1; channel < CHANNELS; channel++) {
      mean[pixel * CHANNELS + channel] += weight * ((color >> (24 - 8 * channel)) & 0xff) / 255.0;
    }
  }

  /** From −1, the other looks the same as this, to 1, it is this one's mirror image. */
  double mirrors(Portrait other) {
    double direct = distanceTo(other);
    double mirrored = distanceToMirrored(other);
    // The last term keeps two views that are alike both ways from counting as either.
    return (direct - mirrored) / (direct + mirrored + 0.1 * area + 1e-9);
  }

  double distanceTo(Portrait other) {
    return leastDistance(other, 1, (int) Math.round(other.centre - centre));
  }

  double distanceToMirrored(Portrait other) {
    return leastDistance(other, -1, (int) Math.round(other.centre + centre));
  }

  private double leastDistance(Portrait other, int direction, int offset) {
    return IntStream.rangeClosed(offset - 1, offset + 1)
        .mapToDouble(near -> distance(other, direction, near))
        .min()
        .orElseThrow();
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  double area() {
    return area;
  }

  /** How much of a pixel is covered, on average: from 0 to 1. */
  double cover(int x, int y) {
    return mean[indexOf(x, y)];
  }

  /** How unlike a pixel is to one of the other's, in cover and colour. */
  double unlikeness(int x, int y, Portrait other, int otherX, int otherY) {
    int own = indexOf(x, y);
    int theirs = other.indexOf(otherX, otherY);
    double sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
      sum += Math.abs(mean[own + channel] - other.mean[theirs + channel]);
    }
    return sum;
  }

  /** Compares each column x with the other's column {@code direction × x + offset}. */
  private double distance(Portrait other, int direction, int offset) {
    double sum = 0;
    int otherFirst = direction > 0 ? -offset : offset - width + 1;
    int from = Math.max(-width, Math.min(0, otherFirst));
    int to = Math.min(2 * width, Math.max(0, otherFirst) + width);
    for (int y = 0; y < height; y++) {
      for (int x = from; x < to; x++) {
        sum += unlikeness(x, y, other, direction * x + offset, y);
      }
    }
    return sum;
  }

  private int indexOf(int x, int y) {
    return (x < 0 || x >= width || y < 0 || y >= height ? width * height : y * width + x)
        * CHANNELS;
  }

  private double measureCentre() {
    double sum = 0;
    for (int i = 0; i < width * height; i++) {
      sum += mean[i * CHANNELS] * (i % width);
    }
    return sum / (area + 1e-9);
  }

  /** The mean contrast between neighbours inside the head: eyes and a mouth make it high. */
  double faceDetail() {
    return faceDetail;
  }

  private double measureFaceDetail() {
    double contrast = 0;
    double pairs = 0;
    for (Pose each : poses) {
      Pixels pose = each.pixels();
      Rect art = each.art();
      for (int y = art.y() + 1; y < art.y() + art.height() * HEAD; y++) {
        for (int x = art.x() + art.width() / 4;
            x < art.right() - Math.max(1, art.width() / 4);
            x++) {
          if (isInside(pose, x, y) && isInside(pose, x + 1, y)) {
            contrast +=
                difference(pose.get(x, y), pose.get(x + 1, y))
                    + difference(pose.get(x, y), pose.get(x, y - 1));
            pairs++;
          }
        }
      }
    }
    return contrast / (pairs + 1);
  }

  /**
   * The share of this view in colours that the other has less of. A face has colours of its own.
   */
  double ownColors(Portrait other) {
    double own = 0;
    for (int bin = 0; bin < COLOR_BINS; bin++) {
      if (colors[bin] > 0) {
        own += colors[bin] * Math.pow(Math.max(0, frontness(bin, this, other)), 4);
      }
    }
    return own / (area + 1e-9);
  }

  /** From −1 to 1: how far the colours of the front view lie to the right in this side view. */
  double leaning(Portrait front, Portrait back) {
    double moment = 0;
    double most = 1e-9;
    for (Pose each : poses) {
      Pixels pose = each.pixels();
      // Only the head: a tail or a bag may have the front's colours too, and trails behind.
      Rect art = each.art();
      int chin = (int) (art.y() + art.height() * HEAD);
      for (int i = 0; i < width * chin; i++) {
        int color = pose.argb()[i];
        double pull = (color >>> 24) * frontness(binOf(color), front, back) * (i % width - centre);
        moment += pull;
        most += Math.abs(pull);
      }
    }
    return moment / most;
  }

  private static double frontness(int bin, Portrait front, Portrait back) {
    return (front.colors[bin] - back.colors[bin]) / (front.colors[bin] + back.colors[bin] + 1);
  }

  /** Whether a pixel is art that is not on the outline. */
  private static boolean isInside(Pixels pose, int x, int y) {
    return x > 0
        && y > 0
        && x + 1 < pose.width()
        && pose.get(x, y) >>> 24 != 0
        && pose.get(x - 1, y) >>> 24 != 0
        && pose.get(x + 1, y) >>> 24 != 0
        && pose.get(x, y - 1) >>> 24 != 0;
  }

  public static int difference(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      sum += Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff));
    }
    return sum;
  }

  private static int binOf(int color) {
    return ((color >> 15) & 0x1c0) | ((color >> 10) & 0x38) | ((color >> 5) & 0x7);
  }
}
