package framewalk.analysis.walk;

import framewalk.analysis.Colors;
import framewalk.task.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Looks for the feet of one pose in the next, by shape and colour. */
final class FootMatcher {
  /** More stretches than this on the ground are grass or sparks. */
  private static final int MOST_FEET = 8;

  private static final int MOST_MOVES = 32;
  private static final double LEAST_QUALITY = 0.3;

  /** Colours this far apart are no more alike than any two. */
  private static final double UNLIKE = 48;

  /** What a pixel earns for being there at all, whatever its colour. */
  private static final double SHAPE_SHARE = 0.5;

  /** What the clear pixels round a foot count for: little, since the other foot may fill them. */
  private static final double CLEAR_WEIGHT = 0.35;

  private final Ground ground;

  FootMatcher(Ground ground) {
    this.ground = ground;
  }

  /** Every likely reading, the best first. */
  List<Move> moves(Pose from, Pose to) {
    List<Move> moves = new ArrayList<>(search(from, to));
    // A foot that is merged with the other in one pose may be whole in the next.
    search(to, from).forEach(back -> moves.add(back.reversed()));
    return moves.stream()
        .sorted(Comparator.comparingDouble(Move::quality).reversed())
        .limit(MOST_MOVES)
        .toList();
  }

  private List<Move> search(Pose from, Pose to) {
    List<Foot> feet = ground.feetOf(from);
    List<Foot> targets = ground.feetOf(to);
    List<Move> moves = new ArrayList<>();
    if (feet.size() <= MOST_FEET && targets.size() <= MOST_FEET) {
      for (Foot foot : feet) {
        for (Foot target : targets) {
          if (Math.max(foot.width(), target.width()) <= 2 * ground.height()) {
            moves.addAll(peaks(from, foot, to, target));
          }
        }
      }
    }
    return moves;
  }

  /** The shifts that lay the foot on the target better than the shifts beside them do. */
  private List<Move> peaks(Pose from, Foot foot, Pose to, Foot target) {
    int first = target.left() - foot.right();
    double[] likeness = new double[foot.width() + target.width() + 1];
    int rise = target.lift() - foot.lift();
    int left = foot.left() - ground.slack();
    int width = foot.width() + 2 * ground.slack();
    int[][] here = rowsOver(from, foot, left, width);
    int[][] there = rowsOver(to, target, left + first, width + likeness.length);
    for (int i = 0; i < likeness.length; i++) {
      Cancellation.stopIfInterrupted();
      likeness[i] = likeness(here, there, i);
    }
    double firmness = 1 - 0.15 * (foot.lift() + target.lift() + Math.abs(rise)) / ground.slack();
    List<Move> moves = new ArrayList<>();
    for (int i = 1; i < likeness.length - 1; i++) {
      double quality = likeness[i] * firmness;
      if (likeness[i] >= Math.max(likeness[i - 1], likeness[i + 1]) && quality >= LEAST_QUALITY) {
        moves.add(new Move(foot.centre(), first + i, quality, foot.lift() + target.lift() == 0));
      }
    }
    return moves;
  }

  private int ankleHeight() {
    return Math.max(2, ground.height() / 12);
  }

  /** The body's colours from the foot's sole up, a row for each grain. */
  private int[][] rowsOver(Pose pose, Foot foot, int left, int width) {
    int grain = ground.grain();
    int sole = ground.y() - 1 - foot.lift();
    int[][] rows = new int[(ankleHeight() + grain - 1) / grain][width];
    for (int row = 0; row < rows.length; row++) {
      for (int x = 0; x < width; x++) {
        rows[row][x] = ground.bodyAt(pose, left + x, sole - row * grain);
      }
    }
    return rows;
  }

  private double likeness(int[][] from, int[][] to, int shift) {
    int grain = ground.grain();
    int stride = 1 + grain / 4;
    double earned = 0;
    double possible = 0;
    for (int row = 0; row < from.length; row++) {
      // The ankle leans as the body passes over it; the sole stays.
      double weight = 1 - row * grain / (double) ankleHeight();
      int[] here = from[row];
      int[] there = to[row];
      // Each row starts on another column, so that sparse samples still feel a one-pixel shift.
      for (int x = row % stride; x < here.length; x += stride) {
        double worth = here[x] == 0 ? weight * CLEAR_WEIGHT : weight;
        possible += worth;
        earned +=
            here[x] == there[x + shift] ? worth : worth * agreement(here[x], there[x + shift]);
      }
    }
    return earned / possible;
  }

  /** For two colours that differ. */
  private static double agreement(int a, int b) {
    if (a == 0 || b == 0) {
      return 0;
    }
    return SHAPE_SHARE + (1 - SHAPE_SHARE) * Math.max(0, 1 - Colors.distance(a, b) / UNLIKE);
  }
}
