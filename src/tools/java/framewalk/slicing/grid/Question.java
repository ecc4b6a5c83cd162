package framewalk.slicing.grid;

import framewalk.slicing.grid.Candidates.Option;
import framewalk.slicing.grid.Candidates.Pairing;
import framewalk.slicing.grid.Corpus.Example;
import framewalk.slicing.grid.art.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A multiple-choice question for fitting: the clues of each answer, and which are right. */
record Question(String pack, double importance, List<Answer> answers) {
  /** Choosing one axis matters less than choosing the grid: it only makes the shortlist. */
  private static final double AXIS_IMPORTANCE = 0.1;

  /** The clues that are not 0, by index, and their values. */
  record Answer(int[] clues, float[] values, boolean right) {
    static Answer of(Evidence evidence, boolean right) {
      List<Clue> noted =
          List.of(Clue.values()).stream().filter(c -> evidence.value(c) != 0).toList();
      float[] values = new float[noted.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) evidence.value(noted.get(i));
      }
      return new Answer(noted.stream().mapToInt(Clue::index).toArray(), values, right);
    }

    double score(double[] weights) {
      double score = 0;
      for (int i = 0; i < clues.length; i++) {
        score += weights[clues[i]] * values[i];
      }
      return score;
    }
  }

  /** Which division of an axis is right? */
  static Question ofAxis(Example example, Axis axis, double importance) {
    Predicate<Option> right = rightOn(example, axis);
    List<Answer> answers =
        example.detection().candidates().options(axis).stream()
            .map(option -> Answer.of(option.evidence(), right.test(option)))
            .toList();
    return new Question(example.pack(), importance * AXIS_IMPORTANCE, answers);
  }

  /** Which pair of shortlisted divisions is right, if any grid is? */
  static Question ofGrid(Example example, Weights shortlisting, double importance) {
    Candidates candidates = example.detection().candidates();
    Predicate<Option> rightX = rightOn(example, Axis.X);
    Predicate<Option> rightY = rightOn(example, Axis.Y);
    List<Answer> answers = new ArrayList<>();
    for (Pairing pairing : candidates.pairings(Hints.NONE, Hints.NONE, shortlisting)) {
      answers.add(
          Answer.of(pairing.evidence(), rightX.test(pairing.x()) && rightY.test(pairing.y())));
    }
    answers.add(Answer.of(candidates.noGrid(), example.kind() == Kind.LOOSE));
    return new Question(example.pack(), importance, answers);
  }

  boolean isAnswerable() {
    return answers.stream().anyMatch(Answer::right);
  }

  private static Predicate<Option> rightOn(Example example, Axis axis) {
    Profile profile = example.detection().candidates().profile(axis);
    long truth = profile.playback(AxisDivision.of(example.sheet().truth(), axis));
    return option -> example.kind() != Kind.LOOSE && option.playback() == truth;
  }
}
