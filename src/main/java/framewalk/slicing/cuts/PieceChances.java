package framewalk.slicing.cuts;

import framewalk.slicing.cuts.PieceClues.Piece;
import java.util.Arrays;
import java.util.List;

/**
 * The chance of each piece being a clip, summed over every way to divide its line. A division's
 * odds are the product of its pieces', so one pass from each end gives them all.
 */
final class PieceChances {
  private final double[] chances;

  private final double equalNeighbours;

  /** The pieces are in the order of their starts, and there is a way through them to the end. */
  PieceChances(List<Piece> pieces, int length, CutWeights weights) {
    // Odds are taken relative to the best division up to each frame, so that they cannot overflow.
    double[] scores = new double[pieces.size()];
    double[] best = new double[length + 1];
    Arrays.fill(best, 1, length + 1, -Double.MAX_VALUE);
    for (int i = 0; i < scores.length; i++) {
      Span span = pieces.get(i).span();
      scores[i] = weights.score(pieces.get(i).clues());
      best[span.end()] = Math.max(best[span.end()], best[span.start()] + scores[i]);
    }
    double equalOdds = Math.exp(weights.of(CutClue.AS_LONG_AS_LAST));
    Pass forward = new Pass(length, 0, equalOdds);
    double[] odds = new double[scores.length];
    double[] upToEnd = new double[scores.length];
    for (int i = 0; i < scores.length; i++) {
      Span span = pieces.get(i).span();
      odds[i] = Math.exp(best[span.start()] + scores[i] - best[span.end()]);
      upToEnd[i] = odds[i] * forward.cross(span.start(), span.end(), odds[i]);
    }
    double total = forward.reached[length];
    Pass backward = new Pass(length, length, equalOdds);
    chances = new double[scores.length];
    double equal = 0;
    for (int i = scores.length - 1; i >= 0; i--) {
      Span span = pieces.get(i).span();
      chances[i] = upToEnd[i] * backward.cross(span.end(), span.start(), odds[i]) / total;
      equal += upToEnd[i] * equalOdds * backward.reachedBy(span.end(), span.length()) / total;
    }

    equalNeighbours = equal;
  }

  double of(int piece) {
    return chances[piece];
  }

  /** How often {@link CutClue#AS_LONG_AS_LAST} is expected to hold. */
  double equalNeighbours() {
    return equalNeighbours;
  }

  /** The odds of all the ways from one end of the line to each place between frames. */
  private static final class Pass {
    private final double[] reached;
    private final double[][] byLastLength;
    private final double equalOdds;

    Pass(int length, int origin, double equalOdds) {
      reached = new double[length + 1];
      reached[origin] = 1;
      byLastLength = new double[length + 1][PieceClues.LONGEST + 1];
      this.equalOdds = equalOdds;
    }

    /** Adds a piece, and returns the odds of the ways that lead into it. */
    double cross(int from, int to, double odds) {
      int length = Math.abs(to - from);
      double leading = reached[from] + (equalOdds - 1) * reachedBy(from, length);
      reached[to] += leading * odds;
      if (length > 2 && length <= PieceClues.LONGEST) {
        byLastLength[to][length] = leading * odds;
      }
      return leading;
    }

    double reachedBy(int place, int length) {
      return length <= PieceClues.LONGEST ? byLastLength[place][length] : 0;
    }
  }
}
