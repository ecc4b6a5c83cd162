package framewalk.slicing.cuts;

import static framewalk.slicing.cuts.Measure.PALETTE;
import static framewalk.slicing.cuts.Measure.PLACE;

import framewalk.analysis.Pictures;
import framewalk.model.Clip;
import framewalk.model.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Frames in the order that they play, to be cut as one: a row, or several rows that go alike. */
public final class Line {
  /** Measuring stops here, so that its time has a bound. */
  public static final int MOST_FRAMES = 400;

  private static final double ALIKE = 0.4;

  /** How the frames lie on the sheet. */
  public enum Course {
    ROWS,
    /** Every row runs on into the next, as text does. */
    WRAPPED,
    COLUMNS
  }

  private final Course course;
  private final List<Clip> strands;
  private final Changes changes;
  private final int linesOnSheet;
  private final boolean ragged;

  private Line(
      Course course, List<Clip> strands, Changes changes, int linesOnSheet, boolean ragged) {
    this.course = course;
    this.strands = strands;
    this.changes = changes;
    this.linesOnSheet = linesOnSheet;
    this.ragged = ragged;
  }

  /** Clips of one length, such as the directions of one action, as one line. */
  public static Line together(List<Clip> clips, Pictures pictures) {
    List<Changes> each = SmallFrame.of(clips, pictures).stream().map(Changes::in).toList();
    return new Line(Course.ROWS, clips, Changes.meanOf(each), 1, false);
  }

  /** The lines of a sheet, given a clip for each of its rows. */
  public static List<Line> onSheet(List<Clip> rows, Pictures pictures) {
    List<List<SmallFrame>> poses = SmallFrame.of(rows, pictures);
    int width = poses.get(0).size();
    boolean ragged =
        poses.stream().limit(rows.size() - 1L).anyMatch(row -> row.size() != width)
            || poses.get(rows.size() - 1).size() > width;
    if (!ragged && rows.size() > 1 && width > 1) {
      Changes all = Changes.in(poses.stream().flatMap(List::stream).toList());
      if (runsDown(all, width)) {
        List<Clip> columns =
            IntStream.range(0, width)
                .mapToObj(
                    column ->
                        rows.get(0)
                            .withName("column_" + (column + 1))
                            .withFrames(
                                rows.stream().map(row -> row.frames().get(column)).toList()))
                .toList();
        return grouped(Course.COLUMNS, columns, SmallFrame.of(columns, pictures), false);
      }
      if (wraps(all, width)) {
        Clip joined =
            rows.get(0).withFrames(rows.stream().flatMap(row -> row.frames().stream()).toList());
        return List.of(new Line(Course.WRAPPED, List.of(joined), all, 1, false));
      }
    }
    return grouped(Course.ROWS, rows, poses, ragged);
  }

  /**
   * Every row is nearer to the next than any column is to the next. Colour must agree, or the rows
   * may be one strip in several costumes.
   */
  private static boolean runsDown(Changes all, int width) {
    int height = all.length() / width;
    if (height < 3 || all.length() % width != 0) {
      return false;
    }
    for (Measure measure : List.of(PLACE, PALETTE)) {
      double[] down = new double[height - 1];
      double[] across = new double[width - 1];
      for (int i = 0; i < all.length(); i++) {
        if (i >= width) {
          down[i / width - 1] += all.between(measure, i - width, i) / width;
        }
        if (i % width > 0) {
          across[i % width - 1] += all.step(measure, i) / height;
        }
      }
      double widestDown = Arrays.stream(down).max().orElseThrow();
      boolean copies = measure == PLACE && Changes.isNone(widestDown);
      if (copies
          || widestDown
              > Arrays.stream(across).min().orElseThrow() - (measure == PLACE ? 0.2 : 0)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A third of the rows or more end nearer to the next row's start than to their own, with no jump.
   */
  private static boolean wraps(Changes all, int width) {
    int ends = 0;
    int runningOn = 0;
    for (int next = width; next < all.length(); next += width) {
      double onward = all.step(PLACE, next);
      ends++;
      if (onward < all.between(PLACE, next - 1, next - width) - 0.25
          && onward < all.meanStep(PLACE, next - width, next) + 0.35) {
        runningOn++;
      }
    }
    return 3 * runningOn >= ends;
  }

  /** Each strand joins the group that it is most like, if it is like any. */
  private static List<Line> grouped(
      Course course, List<Clip> strands, List<List<SmallFrame>> poses, boolean ragged) {
    List<Changes> each = poses.stream().map(Changes::in).toList();
    List<List<Integer>> groups = new ArrayList<>();
    List<Changes> means = new ArrayList<>();
    for (int strand = 0; strand < each.size(); strand++) {
      int best = groups.size();
      double bestLikeness = ALIKE;
      for (int group = 0; group < groups.size(); group++) {
        Changes mean = means.get(group);
        double likeness =
            mean.length() == each.get(strand).length() ? mean.likeness(each.get(strand)) : 0;
        if (likeness > bestLikeness) {
          best = group;
          bestLikeness = likeness;
        }
      }
      if (best == groups.size()) {
        groups.add(new ArrayList<>(List.of(strand)));
        means.add(each.get(strand));
      } else {
        groups.get(best).add(strand);
        means.set(best, Changes.meanOf(groups.get(best).stream().map(each::get).toList()));
      }
    }
    return IntStream.range(0, groups.size())
        .mapToObj(
            group ->
                new Line(
                    course,
                    groups.get(group).stream().map(strands::get).toList(),
                    means.get(group),
                    groups.size(),
                    ragged))
        .toList();
  }

  public Course course() {
    return course;
  }

  /** The rows or columns, which all have the same length and get the same cuts. */
  public List<Clip> strands() {
    return strands;
  }

  Changes changes() {
    return changes;
  }

  /** Whether a wrapped line goes to a new row at this frame. */
  boolean startsRow(int frame) {
    List<Frame> frames = strands.get(0).frames();
    return course == Course.WRAPPED
        && frames.get(frame).area().y() != frames.get(frame - 1).area().y();
  }

  int linesOnSheet() {
    return linesOnSheet;
  }

  /** Whether the sheet's rows differ in length, as they do when each is an action. */
  boolean ragged() {
    return ragged;
  }

  /**
   * Whether the motion mostly carries on from frame to frame and comes round, with no jump
   * anywhere.
   */
  boolean isSmoothLoop() {
    int length = changes.length();
    int flowing = 0;
    for (int frame = 0; frame < length; frame++) {
      flowing += changes.momentum(PLACE, frame) > 0 ? 1 : 0;
    }
    double largest =
        Math.max(changes.largestStep(PLACE, 0, length), changes.between(PLACE, 0, length - 1));
    return 4 * flowing >= 3 * length && largest < changes.meanStep(PLACE, 0, length) + 0.3;
  }
}
