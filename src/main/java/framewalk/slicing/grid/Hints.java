package framewalk.slicing.grid;

import framewalk.model.Size;
import framewalk.slicing.grid.art.Axis;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is known of a sheet's cells along one axis from outside its pixels. */
record Hints(int namedSize, int namedCount, Map<Integer, Double> siblingSizes) {
  static final Hints NONE = new Hints(0, 0, Map.of());

  /** 4x4 means counts and 16x16 pixels; 8x8 may mean either. */
  private static final int SMALLEST_SIZE = 8;

  private static final int LARGEST_COUNT = 14;

  private static final Pattern STRIP = Pattern.compile("(?i)strip[ _-]?(\\d{1,5})(?![\\dx])");
  private static final Pattern PAIR =
      Pattern.compile("(?i)(?<!\\d)(\\d{1,5}) ?[x×] ?(\\d{1,5})(?!\\d)");
  private static final Pattern SIDE = Pattern.compile("(?i)(?<!\\d)(\\d{1,5}) ?px");

  /** Reads {@code run_strip8}, {@code Run (32x32)} as pixels or as counts, and {@code run-32px}. */
  static Hints fromName(String fileName, Size sheet, Axis axis) {
    int size = 0;
    int count = 0;
    Matcher side = SIDE.matcher(fileName);
    if (side.find()) {
      size = Integer.parseInt(side.group(1));
    }
    Matcher pair = PAIR.matcher(fileName);
    if (pair.find()) {
      Size named = new Size(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
      int number = axis == Axis.X ? named.width() : named.height();
      int least = Math.min(named.width(), named.height());
      int most = Math.max(named.width(), named.height());
      count = least < SMALLEST_SIZE || most <= LARGEST_COUNT ? number : 0;
      // A name that gives the size of the whole image says nothing about its cells.
      size = least >= SMALLEST_SIZE && !named.equals(sheet) ? number : 0;
    }
    Matcher strip = STRIP.matcher(fileName);
    if (strip.find()) {
      count = axis == Axis.X ? Integer.parseInt(strip.group(1)) : 1;
    }
    return new Hints(size, count, Map.of());
  }

  /** Adds another strip's vote, from 0 to 1, for a size. */
  Hints withSibling(int size, double vote) {
    Map<Integer, Double> sizes = new HashMap<>(siblingSizes);
    sizes.merge(size, vote, Double::sum);
    return new Hints(namedSize, namedCount, sizes);
  }

  Evidence about(AxisDivision division, int length) {
    Evidence evidence = new Evidence();
    boolean counted = division.count(length) == namedCount && division.fits(length);
    evidence.noteIf(Clue.NAMED_SIZE, division.size() == namedSize || counted);
    double votes = siblingSizes.getOrDefault(division.size(), 0.0);
    // One sure sibling counts 1, and no number of them more than 1.5.
    evidence.note(Clue.SIBLING_SIZE, 1.5 * votes / (votes + 0.5));
    return evidence;
  }
}
