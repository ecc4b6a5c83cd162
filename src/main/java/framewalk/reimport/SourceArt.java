package framewalk.reimport;

import framewalk.analysis.Pictures;
import framewalk.analysis.VisibleArt;
import framewalk.model.Frame;
import framewalk.model.Point;
import framewalk.model.Rect;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Enough of a frame's pixels to know them again.
 *
 * @param colors a checksum of the visible pixels, wherever in the frame they are
 * @param shape the same of their outline, which a change of palette keeps
 * @param bounds where they lie in the full frame
 */
record SourceArt(String colors, String shape, Rect bounds) {
  static final SourceArt UNKNOWN = new SourceArt("-", "-", Rect.EMPTY);

  private static final Pattern FORM =
      Pattern.compile("(\\S+) (\\S+) (-?\\d{1,8}),(-?\\d{1,8}) (\\d{1,8})x(\\d{1,8})");

  static SourceArt of(Frame frame, Pictures pictures) {
    return VisibleArt.of(frame, pictures).map(SourceArt::summing).orElse(UNKNOWN);
  }

  private static SourceArt summing(VisibleArt art) {
    Rect bounds = art.bounds();
    int colors = bounds.width();
    int shape = bounds.width();
    for (int color : art.pixels().argb()) {
      boolean clear = color >>> 24 == 0;
      colors = mix(colors, clear ? 0 : color);
      shape = mix(shape, clear ? 0 : 1);
    }
    return new SourceArt(
        HexFormat.of().toHexDigits(colors), HexFormat.of().toHexDigits(shape), bounds);
  }

  /** Saved files hold the results, so this must never change. */
  private static int mix(int sum, int value) {
    return Integer.rotateLeft((sum ^ value) * 0x9e3779b1, 13) + 1;
  }

  static SourceArt parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return UNKNOWN;
    }
    int[] n = IntStream.range(3, 7).map(group -> Integer.parseInt(parts.group(group))).toArray();
    return new SourceArt(parts.group(1), parts.group(2), new Rect(n[0], n[1], n[2], n[3]));
  }

  String text() {
    return colors + " " + shape + " " + Facts.rect(bounds);
  }

  boolean isSameAs(SourceArt other) {
    return !equals(UNKNOWN) && colors.equals(other.colors);
  }

  /** How far the other lies from this, each in its frame. */
  Point wayTo(SourceArt other) {
    return new Point(other.bounds.x() - bounds.x(), other.bounds.y() - bounds.y());
  }

  /** Higher the likelier it is that one is the other, perhaps repainted. Always above 0. */
  int likeness(SourceArt other) {
    if (isSameAs(other)) {
      return bounds.equals(other.bounds) ? 41 : 40;
    }
    if (!equals(UNKNOWN) && shape.equals(other.shape)) {
      return 16;
    }
    return bounds.equals(other.bounds) ? 5 : 4;
  }
}
