package framewalk.slicing.grid;

import java.util.Locale;

/** Counts how often guesses are right, offered and sure. */
final class Tally {
  private int total;
  private int right;
  private int offered;
  private int sure;
  private int sureAndRight;

  /** Counts a guess, and says whether it was right. */
  boolean add(KnownSheet sheet, GridGuess guess) {
    boolean hit = sheet.accepts(guess.grid());
    total++;
    right += hit ? 1 : 0;
    offered += hit || guess.alternatives().stream().limit(3).anyMatch(sheet::accepts) ? 1 : 0;
    sure += guess.sure() ? 1 : 0;
    sureAndRight += guess.sure() && hit ? 1 : 0;
    return hit;
  }

  double right() {
    return (double) right / total;
  }

  double offered() {
    return (double) offered / total;
  }

  double sure() {
    return (double) sure / total;
  }

  double rightWhenSure() {
    return (double) sureAndRight / Math.max(1, sure);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%4d sheets; right %5.1f%%; offered %5.1f%%; sure %5.1f%%; right when sure %5.1f%%",
        total,
        100 * right(),
        100 * offered(),
        100 * sure(),
        100 * rightWhenSure());
  }
}
