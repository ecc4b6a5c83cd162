package framewalk.slicing.grid;

/** What the cuts of a division pass through. */
final class CutClues {
  private CutClues() {}

  static void note(Profile profile, AxisDivision division, Evidence evidence) {
    int[] cuts = profile.cuts(division);
    if (cuts.length == 0) {
      return;
    }
    double joined = 0;
    double touching = 0;

    double seams = 0;

    int clear = 0;
    int thick = 0;
    for (int cut : cuts) {
      double here = profile.joined[cut];
      joined += here;
      touching += profile.touching[cut];

      clear += profile.touching[cut] == 0 ? 1 : 0;

      seams += seam(profile, cut);
      thick += here > 0.6 && seam(profile, cut) < 0.1 ? 1 : 0;
    }
    int count = cuts.length;
    evidence.note(Clue.JOINED_AT_CUTS, Math.sqrt(joined / count));
    evidence.note(Clue.TOUCHING_AT_CUTS, profile.openness * Math.sqrt(touching / count));
    evidence.note(Clue.THROUGH_THE_THICK, (double) thick / count);

    evidence.note(Clue.SEAMS, seams / count * Math.log1p(count));
    double surprise = -Math.log(profile.clearShare) * Math.max(0, clear - 2 * (count - clear));
    evidence.note(Clue.LUCKY_CUTS, Math.log1p(Math.max(0, surprise)));
  }

  /** From 1 where the art runs on beside the cut but not across it, to -1 for the reverse. */
  private static double seam(Profile profile, int cut) {
    double before = profile.joined[Math.max(0, cut - profile.scale)];
    double after = profile.joined[Math.min(profile.length, cut + profile.scale)];
    double beside = (before + after) / 2;
    return (beside - profile.joined[cut]) / (beside + profile.joined[cut] + 0.1);
  }
}
