package framewalk.slicing.grid;

/** What the cuts of a division pass through. */
final class CutClues {
  private CutClues() {}

  static void note(Profile profile, Division division, Evidence evidence) {
    int[] cuts = profile.cuts(division);
    if (cuts.length == 0) {
      return;
    }
    double joined = 0;
    double touching = 0;
    double worst = 0;
    double avoidable = 0;
    double seams = 0;
    double sheer = 0;
    int clear = 0;
    for (int cut : cuts) {
      double here = profile.joined[cut];
      joined += here;
      touching += profile.touching[cut];
      worst = Math.max(worst, here);
      clear += profile.touching[cut] == 0 ? 1 : 0;
      avoidable += Math.sqrt(here - leastNear(profile, cut, Math.max(1, division.size() / 6)));
      seams += seam(profile, cut);
      sheer += sheerness(profile, cut);
    }
    int count = cuts.length;
    evidence.note(Clue.JOINED_AT_CUTS, Math.sqrt(joined / count));
    evidence.note(Clue.TOUCHING_AT_CUTS, profile.openness * Math.sqrt(touching / count));
    evidence.note(Clue.ANY_ART_CUT, joined / (joined + 0.01 * count));
    evidence.note(Clue.THROUGH_THE_THICK, profile.openness * joined / count);
    evidence.note(Clue.WORST_CUT, profile.openness * Math.sqrt(Math.min(2, worst)));
    evidence.note(Clue.CLEAR_CUTS, (double) clear / count);
    evidence.note(Clue.BETTER_CUT_NEARBY, avoidable / count);
    evidence.note(Clue.SEAMS, seams / count * Math.log1p(count));
    evidence.note(Clue.SHEER_EDGES, Math.log1p(sheer));
    double surprise = -Math.log(profile.clearShare) * Math.max(0, clear - 2 * (count - clear));
    evidence.note(Clue.LUCKY_CUTS, Math.log1p(Math.max(0, surprise)));
  }

  private static double leastNear(Profile profile, int cut, int reach) {
    double least = profile.joined[cut];
    int last = Math.min(profile.artEnd - 1, cut + reach);
    for (int line = Math.max(profile.artStart + 1, cut - reach); line <= last; line++) {
      least = Math.min(least, profile.joined[line]);
    }
    return least;
  }

  /** From 1 where the art runs on beside the cut but not across it, to -1 for the reverse. */
  private static double seam(Profile profile, int cut) {
    double before = profile.joined[Math.max(0, cut - profile.scale)];
    double after = profile.joined[Math.min(profile.length, cut + profile.scale)];
    double beside = (before + after) / 2;
    return (beside - profile.joined[cut]) / (beside + profile.joined[cut] + 0.1);
  }

  /** The share of the art on the fuller side of the cut that meets nothing on the other. */
  private static double sheerness(Profile profile, int cut) {
    int before = profile.mass[cut - 1];
    int after = profile.mass[Math.min(cut, profile.length - 1)];
    return Math.abs(before - after) / (Math.max(before, after) + 1.0);
  }
}
