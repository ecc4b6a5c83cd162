package framewalk.slicing.cuts;

import static framewalk.slicing.cuts.Measure.MIRROR;
import static framewalk.slicing.cuts.Measure.OVERALL;
import static framewalk.slicing.cuts.Measure.PALETTE;
import static framewalk.slicing.cuts.Measure.PLACE;
import static framewalk.slicing.cuts.Measure.SHAPE;

import java.util.ArrayList;
import java.util.List;

/**
 * Measures the pieces that a line could be cut into. Ratios are squashed, so that no one clue
 * decides.
 */
final class PieceClues {
  /** A longer clip is found only as a whole line, or as what is left between sure cuts. */
  static final int LONGEST = 16;

  /** How many frames on each side of a cut are compared. */
  private static final int SIDE = 3;

  private static final int FURTHEST_MIRROR = 32;

  /** A span with the value of each {@link CutClue}. */
  @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared, and there are thousands.
  record Piece(Span span, double[] clues) {}

  private final Line line;
  private final Changes changes;
  private final int length;
  private final double usualStep;
  private final double usualPaletteStep;
  private final double flow;

  private PieceClues(Line line) {
    this.line = line;
    changes = line.changes();
    length = changes.length();
    usualStep = changes.meanStep(PLACE, 0, length);
    usualPaletteStep = changes.meanStep(PALETTE, 0, length);
    flow = momentum(PLACE, 1, length - 1) / Math.max(1, length - 2);
  }

  /** In the order of their starts. A picture that is only held is no piece. */
  static List<Piece> of(Line line) {
    PieceClues measurer = new PieceClues(line);
    int length = measurer.length;
    List<Piece> pieces = new ArrayList<>();
    for (int start = 0; start < length; start++) {
      double[] ofCut = measurer.ofCut(start);
      for (int end = start + 1; end <= Math.min(length, start + LONGEST); end++) {
        if (end - start == 1 || end - start == length || !line.changes().isStill(start, end)) {
          pieces.add(measurer.piece(start, end, ofCut.clone()));
        }
      }
      if (start == 0 && length > LONGEST) {
        pieces.add(measurer.piece(0, length, ofCut));
      }
    }
    return pieces;
  }

  private double[] ofCut(int at) {
    double[] clues = new double[CutClue.COUNT];
    if (at > 0) {
      set(clues, CutClue.CUT, 1);
      set(clues, CutClue.ROW_END, line.startsRow(at) ? 1 : 0);
      double fromFirst =
          Math.min(
              changes.between(OVERALL, 0, at), changes.between(OVERALL, 0, Math.max(1, at - 1)));
      set(
          clues,
          CutClue.FAR_FROM_FIRST_POSE,
          excess(fromFirst, changes.meanStep(OVERALL, 0, length)));
      set(clues, CutClue.CUT_IN_MANY_ROWS, Math.log(line.strands().size()));
      set(clues, CutClue.CUT_AMONG_MANY_LINES, Math.log(line.linesOnSheet()));
      set(clues, CutClue.CUT_IN_LIVELY_LINE, 1 + usualStep);
      set(clues, CutClue.CUT_IN_FLOWING_LINE, flow);
      set(clues, CutClue.JUMP, jump(OVERALL, at));
      set(clues, CutClue.SIDES_APART, squash(nearestAcross(PLACE, at) - usualStep));
      set(clues, CutClue.PALETTES_APART, squash(nearestAcross(PALETTE, at) - usualPaletteStep));
      set(
          clues,
          CutClue.MOMENTUM,
          momentum(OVERALL, Math.max(1, at - 1), Math.min(length - 1, at + 1)));
      set(clues, CutClue.SHARED_FIRST_POSE, excess(usualStep, changes.between(PLACE, 0, at)));
    }
    return clues;
  }

  private Piece piece(int start, int end, double[] clues) {
    int frames = end - start;
    if (frames == length) {
      set(clues, CutClue.WHOLE, 1);
      set(clues, CutClue.WHOLE_AMONG_RAGGED, line.ragged() ? 1 : 0);
      set(
          clues,
          CutClue.WHOLE_ENDS_APART,
          squash(changes.between(OVERALL, 0, end - 1) - changes.meanStep(OVERALL, 0, end)));
    } else if (frames == 1) {
      set(clues, CutClue.ONE_FRAME, 1);

    } else {

      set(clues, CutClue.TWO_FRAMES, frames == 2 ? 1 : 0);
      set(clues, CutClue.THREE_FRAMES, frames == 3 ? 1 : 0);
      set(clues, CutClue.CLOSES, closing(start, end));
      set(
          clues,
          CutClue.EQUAL_PART,
          length % frames == 0 && start % frames == 0 ? meanJumpEvery(frames) : 0);
      set(clues, CutClue.MIRRORED, frames > 2 ? (frames - 2) * mirroring(start, end) : 0);
    }
    if (frames > 2) {
      set(
          clues,
          CutClue.JUMP_INSIDE,
          squash(changes.largestStep(OVERALL, start, end) - changes.meanStep(OVERALL, start, end)));
    }
    if (frames > 3) {
      set(
          clues,
          CutClue.CLOSES_WITHOUT_FIRST,
          frames == length
              ? 0
              : excess(
                  changes.meanStep(PLACE, start, end), changes.between(PLACE, start + 1, end - 1)));
      set(clues, CutClue.TWO_STEPS, frames % 2 == 0 ? halvesAlike(start, end) : 0);
    }
    return new Piece(new Span(start, end), clues);
  }

  private double jump(Measure measure, int at) {
    int before = at > 1 ? at - 1 : Math.min(at + 1, length - 1);
    int after = at + 1 < length ? at + 1 : before;
    return squash(
        changes.step(measure, at)
            - (changes.step(measure, before) + changes.step(measure, after)) / 2);
  }

  private double meanJumpEvery(int frames) {
    double sum = 0;
    int joins = 0;
    for (int at = frames; at < length; at += frames) {
      sum += jump(PLACE, at);
      joins++;
    }
    return sum / joins;
  }

  private double nearestAcross(Measure measure, int at) {
    double nearest = Double.MAX_VALUE;
    for (int before = Math.max(0, at - SIDE); before < at; before++) {
      for (int after = at; after < Math.min(length, at + SIDE); after++) {
        nearest = Math.min(nearest, changes.between(measure, before, after));
      }
    }
    return nearest;
  }

  private double momentum(Measure measure, int start, int end) {
    double sum = 0;
    for (int frame = start; frame < end; frame++) {
      sum += squash(changes.momentum(measure, frame));
    }
    return sum;
  }

  private double closing(int start, int end) {
    double round = changes.between(OVERALL, start, end - 1);
    return (start > 0 ? squash(changes.step(OVERALL, start) - round) : 0)
        + (end < length ? squash(changes.step(OVERALL, end) - round) : 0);
  }

  private double halvesAlike(int start, int end) {
    int half = (end - start) / 2;
    double sum = 0;
    for (int frame = start; frame < start + half; frame++) {
      sum +=
          Math.min(
              changes.between(SHAPE, frame, frame + half),
              changes.between(MIRROR, frame, frame + half));
    }
    return excess(changes.meanStep(SHAPE, start, end), sum / half);
  }

  /** The piece's worst match with its best mirror image, less any match of the frames beside it. */
  private double mirroring(int start, int end) {
    double best = 0;
    for (int shift = -Math.min(start, FURTHEST_MIRROR);
        shift <= Math.min(length - end, FURTHEST_MIRROR);
        shift++) {
      double worst = Math.abs(shift) < end - start ? 0 : 1;
      for (int frame = start; frame < end && worst > best; frame++) {
        worst = Math.min(worst, mirrors(frame, frame + shift));
      }
      if (worst > best) {
        best =
            Math.max(
                best,
                worst - Math.max(mirrors(start - 1, start - 1 + shift), mirrors(end, end + shift)));
      }
    }
    return best;
  }

  /** From 0 to 1: how much more alike two frames are when one is mirrored. */
  private double mirrors(int one, int other) {
    if (Math.min(one, other) < 0 || Math.max(one, other) >= length) {
      return 0;
    }
    return Math.max(
        0, Math.min(1, changes.between(SHAPE, one, other) - changes.between(MIRROR, one, other)));
  }

  private static double excess(double one, double other) {
    return squash(Math.max(0, one - other));
  }

  /** Into −1 to 1. */
  private static double squash(double value) {
    return value / Math.sqrt(1 + value * value);
  }

  private static void set(double[] clues, CutClue clue, double value) {
    clues[clue.index()] = value;
  }
}
