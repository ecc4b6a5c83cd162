package framewalk.slicing.rough;

import framewalk.analysis.Colors;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.ColorKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** The strokes in a small part of a picture, and whether they look like a line of text. */
final class Writing {
  static final int TALLEST = 64;
  private static final int SHORTEST = 5;

  private final Pixels pixels;
  private final boolean[] ink;

  /** The ink, and all that is a fair part as strong. */
  private final boolean[] body;

  private final Palette strong;

  /** Each run of columns that hold ink: a letter, or several that touch. */
  private final List<Rect> letters = new ArrayList<>();

  private final Rect bounds;

  /** {@code ground} is the colour behind it, or 0 where that is transparent. */
  Writing(Pixels pixels, int ground) {
    this.pixels = pixels;
    int[] argb = pixels.argb();
    int[] strength = new int[argb.length];
    int strongest = 0;
    for (int at = 0; at < argb.length; at++) {
      strength[at] = strengthOf(argb[at], ground);
      strongest = Math.max(strongest, strength[at]);
    }
    ink = new boolean[argb.length];
    body = new boolean[argb.length];
    IntStream.Builder inked = IntStream.builder();
    for (int at = 0; at < argb.length; at++) {
      ink[at] = strength[at] > 0.45 * strongest;
      body[at] = strength[at] > 0.22 * strongest;
      if (strength[at] > 0.7 * strongest) {
        inked.add(argb[at] | 0xff000000);
      }
    }
    strong = new Palette(inked.build().toArray());
    findLetters();
    bounds = letters.stream().reduce(Rect.EMPTY, Rect::union);
  }

  /** Compression keeps brightness sharp, so that counts for most. */
  private static int strengthOf(int pixel, int ground) {
    if (ground == 0 || pixel >>> 24 == 0) {
      return Colors.brightness(pixel);
    }
    int opaque = pixel | 0xff000000;
    return (Math.abs(Colors.brightness(opaque) - Colors.brightness(ground))
            + Colors.distance(opaque, ground) / 4)
        * (pixel >>> 24)
        / 255;
  }

  /** Whether a bar of this colour has a line of text on it. */
  static boolean isOn(Pixels bar, int color) {
    // Its rim is mixed with what lies beside it.
    Pixels inside =
        bar.crop(new Rect(1, 1, Math.max(0, bar.width() - 2), Math.max(0, bar.height() - 2)));
    Writing all = new Writing(inside, color);
    return new Palette(ColorKeys.sample(inside)).isTwoTone(color)
        && Bands.of(inside.height(), 0, y -> all.strokesIn(y) > 0).stream()
            .filter(band -> band.length() <= TALLEST)
            .anyMatch(
                band ->
                    new Writing(
                            inside.crop(new Rect(0, band.start(), inside.width(), band.length())),
                            color)
                        .isTextOn(color));
  }

  private void findLetters() {
    Rect letter = Rect.EMPTY;
    for (int x = 0; x <= pixels.width(); x++) {
      int top = -1;
      int bottom = -1;
      for (int y = 0; x < pixels.width() && y < pixels.height(); y++) {
        if (ink[y * pixels.width() + x]) {
          top = top < 0 ? y : top;
          bottom = y + 1;
        }
      }
      if (top >= 0) {
        letter = letter.union(new Rect(x, top, 1, bottom - top));
      } else if (!letter.isEmpty()) {
        letters.add(letter);
        letter = Rect.EMPTY;
      }
    }
  }

  private int strokesIn(int y) {
    int strokes = 0;
    for (int x = 0, at = y * pixels.width(); x < pixels.width(); x++, at++) {
      strokes += ink[at] && (x == 0 || !ink[at - 1]) ? 1 : 0;
    }
    return strokes;
  }

  /** Text is a close run of thin strokes of one colour, which stand on a line. */
  boolean isText() {
    int height = bounds.height();
    if (height < SHORTEST || bounds.width() < 1.3 * height || letters.size() < 2) {
      return false;
    }
    int inked = letters.stream().mapToInt(Rect::width).sum();
    int[] strokes =
        IntStream.range(bounds.y(), bounds.bottom()).map(this::strokesIn).sorted().toArray();
    int busy = strokes[height * 3 / 4];
    long mass = IntStream.range(0, ink.length).filter(at -> ink[at]).count();
    boolean thin =
        busy >= 4
            && busy * height >= 1.5 * inked
            && mass <= 0.3 * height * Arrays.stream(strokes).sum() + inked;
    return thin
        && isClose()
        && standsOnALine()
        && strong.shareNear(color()) >= 0.8
        && !isSolid()
        && !repeats()
        && !isEvenlySpaced();
  }

  /** One wide gap may part a title from a credit; more part frames. */
  private boolean isClose() {
    int[] gaps =
        IntStream.range(1, letters.size())
            .map(i -> letters.get(i).x() - letters.get(i - 1).right())
            .toArray();
    return Arrays.stream(gaps).filter(gap -> gap <= 1 + 0.3 * bounds.height()).count()
            >= 0.6 * gaps.length
        && Arrays.stream(gaps).filter(gap -> gap > 1.3 * bounds.height()).count()
            <= 1 + gaps.length / 30;
  }

  private boolean standsOnALine() {
    int slack = bounds.height() / 12;
    List<Rect> tall =
        letters.stream().filter(letter -> letter.height() >= 0.4 * bounds.height()).toList();
    int[] ending = new int[pixels.height() + slack + 2];
    tall.forEach(letter -> ending[letter.bottom()]++);
    int most =
        IntStream.rangeClosed(0, pixels.height())
            .map(y -> Arrays.stream(ending, y, y + slack + 1).sum())
            .max()
            .orElse(0);
    return tall.size() >= 0.6 * letters.size() && most >= 0.5 * tall.size();
  }

  /** The details of a figure can look like strokes, but it is filled in between them. */
  private boolean isSolid() {
    long mass = IntStream.range(0, body.length).filter(at -> body[at]).count();
    long runs =
        IntStream.range(0, body.length)
            .filter(at -> body[at] && (at == 0 || !body[at - 1]))
            .count();
    return mass > (0.42 * bounds.height() + 0.7) * runs;
  }

  /** Small letters of one width are too, but they are narrower than figures. */
  private boolean isEvenlySpaced() {
    IntSummaryStatistics steps =
        IntStream.range(1, letters.size())
            .map(
                i ->
                    letters.get(i).x()
                        + letters.get(i).right()
                        - letters.get(i - 1).x()
                        - letters.get(i - 1).right())
            .summaryStatistics();
    boolean large = bounds.height() > 20;
    return large
        ? letters.size() < 3 || steps.getMax() <= 1.4 * steps.getMin()
        : letters.size() >= 5
            && steps.getMax() <= 1.3 * steps.getMin()
            && steps.getAverage() >= 1.8 * bounds.height();
  }

  /** On a dark bar, a few light strokes on a line are evidence enough. */
  private boolean isTextOn(int bar) {
    boolean lightOnDark =
        Colors.brightness(color()) > Colors.brightness(bar) + 128 && bounds.height() <= 20;
    return isText()
        || (lightOnDark
            && letters.size() >= 4
            && bounds.height() >= SHORTEST
            && standsOnALine()
            && !repeats()
            && !isEvenlySpaced());
  }

  /** Frames in a row are much like their neighbours, and letters are not. */
  private boolean repeats() {
    return letters.size() >= 3
        && IntStream.range(1, letters.size())
                .mapToDouble(i -> likeness(letters.get(i - 1), letters.get(i)))
                .average()
                .orElseThrow()
            > 0.66;
  }

  /** The share of the two shapes that is in both, when their middles meet. */
  private double likeness(Rect one, Rect other) {
    int shift = (other.x() + other.right() - one.x() - one.right()) / 2;
    int both = 0;
    int either = 0;
    for (int y = bounds.y(); y < bounds.bottom(); y++) {
      for (int x = Math.min(one.x(), other.x() - shift);
          x < Math.max(one.right(), other.right() - shift);
          x++) {
        boolean first = isBody(one, x, y);
        boolean second = isBody(other, x + shift, y);
        both += first && second ? 1 : 0;
        either += first || second ? 1 : 0;
      }
    }
    return (double) both / Math.max(1, either);
  }

  private boolean isBody(Rect letter, int x, int y) {
    return x >= letter.x() && x < letter.right() && body[y * pixels.width() + x];
  }

  /** The colour of its strongest strokes. */
  int color() {
    return strong.mean();
  }
}
