package framewalk.slicing.rough;

import framewalk.analysis.ArtMask;
import framewalk.analysis.Colors;
import framewalk.analysis.Picture;
import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.grid.art.ColorKeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds titles, credits and labels on a sheet whose background is clear. Only text that has rows to
 * itself, or columns at the side, is found: among the figures it may be part of a frame.
 */
final class TextFinder {
  private static final int WIDEST_LABEL = 400;
  private static final int SAME_INK = 48;

  /** Text may be this tall even beside smaller figures. */
  private static final int USUAL_HEIGHT = 32;

  private final Picture picture;
  private final ArtMask mask;
  private final int ground;

  private TextFinder(Picture picture, int ground) {
    this.picture = picture;
    this.mask = picture.mask();
    this.ground = ground;
  }

  /** {@code ground} is the opaque colour that was behind the text, or 0. */
  static List<Rect> find(Picture picture, int ground) {
    return new TextFinder(picture, ground).find();
  }

  private List<Rect> find() {
    List<Rect> rows = Bands.rowsIn(picture.bounds(), mask);
    List<Rect> lines =
        rows.size() < 2
            ? List.of()
            : rows.stream().filter(row -> isPlate(row) || isText(row)).toList();
    List<Rect> others = without(rows, lines);
    List<Rect> text =
        new ArrayList<>(
            lines.stream()
                .filter(line -> isPlate(line) || standsOut(List.of(line), others))
                .toList());
    List<Rect> sure = List.copyOf(text);
    without(rows, sure).stream()
        .filter(row -> sure.stream().anyMatch(line -> goesWith(row, line)))
        .forEach(text::add);
    List<Rect> rest = without(rows, text);
    if (rest.isEmpty()) {
      return List.of();
    }
    labelsBeside(rest).ifPresent(text::add);
    return text.stream().sorted(Comparator.comparingInt(Rect::y)).toList();
  }

  private static List<Rect> without(List<Rect> all, List<Rect> some) {
    Set<Rect> gone = new HashSet<>(some);
    return all.stream().filter(area -> !gone.contains(area)).toList();
  }

  private Writing writingIn(Rect area) {
    return new Writing(picture.image().crop(area), ground);
  }

  private boolean isTwoTone(List<Rect> areas) {
    return Palette.of(picture, areas).isTwoTone(ground);
  }

  private boolean isText(Rect area) {
    return area.height() <= Writing.TALLEST
        && area.width() > area.height()
        && isTwoTone(List.of(area))
        && writingIn(area).isText();
  }

  /** A filled box with writing on it. */
  private boolean isPlate(Rect area) {
    if (area.width() < 2 * area.height()
        || area.height() < 8
        || area.height() > 2 * Writing.TALLEST) {
      return false;
    }
    boolean filled =
        IntStream.of(area.y() + 2, area.y() + area.height() / 2, area.bottom() - 3)
            .allMatch(y -> mask.firstGap(y, area.x() + 2, area.right()) >= area.right() - 2);
    if (!filled) {
      return false;
    }
    Pixels plate =
        picture
            .image()
            .crop(new Rect(area.x() + 1, area.y() + 1, area.width() - 2, area.height() - 2));
    return Writing.isOn(plate, Colors.commonest(ColorKeys.sample(plate)).color());
  }

  /** The strip at the left, or else at the right, that holds labels and no figure. */
  private Optional<Rect> labelsBeside(List<Rect> rows) {
    List<Bands.Band> columns = Bands.columnsIn(rows, mask);
    Rect all = rows.stream().reduce(Rect.EMPTY, Rect::union);
    for (boolean left : new boolean[] {true, false}) {
      for (int count = 1; count < columns.size(); count++) {
        int after = left ? count : columns.size() - count;
        Rect before = columnsOf(all, all.x(), columns.get(after - 1).end());
        Rect beyond = columnsOf(all, columns.get(after).start(), all.right());
        Rect strip = left ? before : beyond;
        List<Rect> lines =
            partsIn(strip, rows).stream()
                .flatMap(part -> Bands.rowsIn(part, mask).stream())
                .toList();
        int tallest = lines.stream().mapToInt(Rect::height).max().orElseThrow();
        int gap = beyond.x() - before.right();
        if (strip.width() > WIDEST_LABEL || tallest > Writing.TALLEST) {
          break;
        }
        // A narrower gap may be a space between words.
        boolean labels =
            gap > 0.3 * tallest
                && areLabels(lines)
                && standsOut(lines, partsIn(left ? beyond : before, rows));
        if ((labels || isPastLabels(gap, tallest))
            && !goesOn(lines, columns.get(left ? after : after - 1), rows, gap)) {
          if (labels) {
            return Optional.of(lines.stream().reduce(Rect.EMPTY, Rect::union));
          }
          break;
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isPastLabels(int gap, int tallest) {
    return gap > tallest && tallest > 3;
  }

  /** Whether the next columns, which are this far off, hold only more of the same lines. */
  private boolean goesOn(List<Rect> lines, Bands.Band next, List<Rect> rows, int gap) {
    Rect tallest = Collections.max(lines, Comparator.comparingInt(Rect::height));
    List<Rect> parts =
        partsIn(new Rect(next.start(), 0, next.length(), picture.size().height()), rows);
    int slack = tallest.height() / 3;
    return gap <= 1.3 * tallest.height()
        && parts.stream()
            .allMatch(
                part ->
                    lines.stream()
                        .anyMatch(
                            line ->
                                part.y() >= line.y() - slack
                                    && part.bottom() <= line.bottom() + slack))
        && Colors.distance(writingIn(parts.get(0)).color(), writingIn(tallest).color())
            <= 2 * SAME_INK
        && isTwoTone(parts);
  }

  private static Rect columnsOf(Rect area, int from, int to) {
    return new Rect(from, area.y(), to - from, area.height());
  }

  private List<Rect> partsIn(Rect strip, List<Rect> rows) {
    return rows.stream()
        .map(row -> mask.artBounds(row.intersection(strip)))
        .filter(part -> !part.isEmpty())
        .toList();
  }

  /** Some are too short to be told by themselves, but none has the colours of a figure. */
  private boolean areLabels(List<Rect> lines) {
    List<Rect> tall = lines.stream().filter(line -> line.height() > 3).toList();
    return !tall.isEmpty()
        && isTwoTone(tall)
        && tall.stream().filter(this::isText).count() >= 0.4 * tall.size();
  }

  /** Sparks and bones can look like letters, but have the colours of the art. */
  private boolean standsOut(List<Rect> text, List<Rect> art) {
    if (art.isEmpty()) {
      return false;
    }
    Palette ink = Palette.of(picture, text);
    Palette paint = Palette.of(picture, art);
    int tallest = Math.max(USUAL_HEIGHT, art.stream().mapToInt(Rect::height).max().orElseThrow());
    return text.stream().allMatch(line -> line.height() <= tallest)
        && ink.overlap(paint) < (paint.shareNear(ink.mean()) < 0.8 ? 0.72 : 0.45);
  }

  /** The dots of letters, an underline, or a label too short to be told by itself. */
  private boolean goesWith(Rect row, Rect line) {
    int gap = Math.max(line.y() - row.bottom(), row.y() - line.bottom());
    if (row.height() <= 3 && gap <= 3) {
      return true;
    }
    return Math.abs(row.x() - line.x()) <= 2
        && row.width() <= 5 * row.height()
        && row.height() <= 1.3 * line.height()
        && isTwoTone(List.of(row))
        && Colors.distance(writingIn(row).color(), writingIn(line).color()) <= SAME_INK;
  }
}
