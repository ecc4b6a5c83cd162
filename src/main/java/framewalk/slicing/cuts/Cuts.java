package framewalk.slicing.cuts;

import framewalk.slicing.cuts.PieceClues.Piece;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a line divides into clips.
 *
 * @param pieces what to cut it into unasked; one piece if it is in doubt
 * @param likely the frames before which a cut is worth offering, those of the pieces among them
 */
public record Cuts(List<Span> pieces, List<Integer> likely) {
  /** Fewer frames give too little to compare a step with. A lone row needs one more. */
  static final int SHORTEST_LINE = 5;

  /** A sheet with this chance of being one clip, or one in each direction, is not cut. */
  private static final double KEEP_SHEET = 0.45;

  /** The same for a row among unlike ones, where the sheet is known to hold several actions. */
  private static final double KEEP_ROW = 0.6;

  /** A cut with less chance than this is neither made nor offered. */
  private static final double LIKELY = 0.3;

  private static final int MANY_PIECES = 10;

  public static Cuts in(Line line, CutWeights weights) {
    int length = line.changes().length();
    Span whole = new Span(0, length);
    if (length < SHORTEST_LINE + (line.strands().size() == 1 ? 1 : 0) || line.isSmoothLoop()) {
      return new Cuts(List.of(whole), List.of());
    }
    List<Piece> pieces = PieceClues.of(line);
    PieceChances chances = new PieceChances(pieces, length, weights);
    double[] cutChances = new double[length];
    double wholeChance = 0;
    for (int i = 0; i < pieces.size(); i++) {
      Span span = pieces.get(i).span();
      cutChances[span.start()] += chances.of(i);
      wholeChance += span.equals(whole) ? chances.of(i) : 0;
    }
    List<Span> best = mostRewarding(pieces, chances, cutChances);
    return new Cuts(
        wholeChance >= (line.linesOnSheet() == 1 ? KEEP_SHEET : KEEP_ROW) || areCrumbs(best)
            ? List.of(whole)
            : best,
        IntStream.range(1, length).filter(at -> cutChances[at] >= LIKELY).boxed().toList());
  }

  /** Artists do not draw many clips of one or two frames; we have taken strong poses for cuts. */
  private static boolean areCrumbs(List<Span> pieces) {
    return pieces.size() >= MANY_PIECES
        && 2 * pieces.stream().filter(piece -> piece.length() <= 2).count() > pieces.size();
  }

  /** The division that is expected to have the most right clips, less its doubtful cuts. */
  private static List<Span> mostRewarding(
      List<Piece> pieces, PieceChances chances, double[] cutChances) {
    int length = cutChances.length;
    double[] best = new double[length + 1];
    Arrays.fill(best, 1, length + 1, Double.NEGATIVE_INFINITY);
    int[] lastCut = new int[length + 1];
    for (int i = 0; i < pieces.size(); i++) {
      Span span = pieces.get(i).span();
      double gain = span.length() == 1 ? chances.of(i) / 2 : chances.of(i);
      double reward = best[span.start()] + gain;
      if (reward > best[span.end()]) {
        best[span.end()] = reward;
        lastCut[span.end()] = span.start();
      }
    }
    Deque<Span> spans = new ArrayDeque<>();
    int end = length;
    for (int at = length; at > 0; ) {
      at = lastCut[at];
      if (at == 0 || cutChances[at] >= LIKELY) {
        spans.addFirst(new Span(at, end));
        end = at;
      }
    }
    return List.copyOf(spans);
  }
}
