package framewalk.slicing.grid;

/** The value of each clue for one candidate. A clue that is not noted is 0. */
final class Evidence {
  private final float[] values = new float[Clue.COUNT];

  void note(Clue clue, double value) {
    values[clue.index()] += (float) value;
  }

  void noteIf(Clue clue, boolean holds) {
    note(clue, holds ? 1 : 0);
  }

  double value(Clue clue) {
    return values[clue.index()];
  }

  Evidence plus(Evidence other) {
    Evidence sum = new Evidence();
    for (int i = 0; i < values.length; i++) {
      sum.values[i] = values[i] + other.values[i];
    }
    return sum;
  }

  double score(Weights weights) {
    double score = 0;
    for (int i = 0; i < values.length; i++) {
      score += values[i] * weights.at(i);
    }
    return score;
  }
}
