package framewalk.slicing.grid;

import framewalk.slicing.grid.Question.Answer;
import java.util.Arrays;
import java.util.List;

/** Finds the weights that make the right answers likeliest, by Newton's method. */
final class Softmax {
  /** The pull of every weight towards 0, which keeps it from fitting one artist's habits. */
  private static final double SHRINKAGE = 0.0001;

  private static final int N = Clue.COUNT;
  private static final double NEGLIGIBLE = 1e-4;

  private final double[] gradient = new double[N];
  private final double[][] curvature = new double[N][N];
  private double loss;

  private Softmax(List<Question> questions, double[] weights) {
    for (Question question : questions) {
      add(question, weights);
    }
    for (int i = 0; i < N; i++) {
      loss += SHRINKAGE * weights[i] * weights[i] / 2;
      gradient[i] += SHRINKAGE * weights[i];
      curvature[i][i] += SHRINKAGE;
    }
  }

  /** The best weights, searching from {@code start}. Importances should add up to about 1. */
  static double[] fit(List<Question> questions, double[] start) {
    double[] weights = start;
    Softmax here = new Softmax(questions, weights);
    double stride = 1;
    for (int round = 0; round < 60 && stride > 0.01; round++) {
      double[] moved = here.step(weights, stride);
      Softmax there = new Softmax(questions, moved);
      if (there.loss > here.loss + 1e-6) {
        stride /= 2;
      } else if (here.loss - there.loss < 5e-5 && stride == 1) {
        return moved;
      } else {
        weights = moved;
        here = there;
        stride = Math.min(1, stride * 2);
      }
    }
    return weights;
  }

  private void add(Question question, double[] weights) {
    List<Answer> answers = question.answers();
    double[] odds = answers.stream().mapToDouble(answer -> answer.score(weights)).toArray();
    double top = Arrays.stream(odds).max().orElseThrow();
    double all = 0;
    double right = Double.MIN_NORMAL;
    for (int a = 0; a < odds.length; a++) {
      odds[a] = Math.exp(odds[a] - top);
      all += odds[a];
      right += answers.get(a).right() ? odds[a] : 0;
    }
    double importance = question.importance();
    loss += importance * Math.log(all / right);
    if (right / all > 1 - NEGLIGIBLE) {
      return;
    }
    double[] mean = new double[N];
    double[] rightMean = new double[N];
    for (int a = 0; a < odds.length; a++) {
      Answer answer = answers.get(a);
      for (int i = 0; i < answer.clues().length; i++) {
        mean[answer.clues()[i]] += odds[a] / all * answer.values()[i];
        rightMean[answer.clues()[i]] += answer.right() ? odds[a] / right * answer.values()[i] : 0;
      }
    }
    for (int i = 0; i < N; i++) {
      gradient[i] += importance * (mean[i] - rightMean[i]);
    }
    // The curvature takes the right answers as one, which keeps it positive.
    for (int a = 0; a < odds.length; a++) {
      if (odds[a] / all > NEGLIGIBLE && !answers.get(a).right()) {
        addSpread(answers.get(a), mean, importance * odds[a] / all);
      }
    }
    Arrays.setAll(mean, i -> mean[i] - rightMean[i]);
    addOuterProduct(mean, importance * right / all);
  }

  private void addSpread(Answer answer, double[] mean, double weight) {
    double[] apart = mean.clone();
    for (int i = 0; i < answer.clues().length; i++) {
      apart[answer.clues()[i]] -= answer.values()[i];
    }
    addOuterProduct(apart, weight);
  }

  private void addOuterProduct(double[] vector, double weight) {
    for (int i = 0; i < N; i++) {
      double factor = weight * vector[i];
      for (int j = 0; factor != 0 && j < N; j++) {
        curvature[i][j] += factor * vector[j];
      }
    }
  }

  /** A Newton step that holds at 0 any weight which would turn against its clue's sense. */
  private double[] step(double[] weights, double stride) {
    boolean[] held = new boolean[N];
    for (int i = 0; i < N; i++) {
      held[i] = weights[i] == 0 && isReversed(i, -gradient[i]);
    }
    while (true) {
      double[] change = solve(held, weights, stride);
      double[] moved = new double[N];
      boolean settled = true;
      for (int i = 0; i < N; i++) {
        moved[i] = held[i] ? 0 : weights[i] + change[i];
        if (isReversed(i, moved[i])) {
          held[i] = true;
          settled = false;
        }
      }
      if (settled) {
        return moved;
      }
    }
  }

  private static boolean isReversed(int clue, double weight) {
    return switch (Clue.values()[clue].sense) {
      case FOR -> weight < 0;
      case AGAINST -> weight > 0;
      case EITHER, HINT -> false;
    };
  }

  /** Gauss-Jordan elimination; a held weight's row just says that it goes to 0. */
  private double[] solve(boolean[] held, double[] weights, double stride) {
    double[][] rows = new double[N][];
    for (int i = 0; i < N; i++) {
      rows[i] = held[i] ? new double[N + 1] : Arrays.copyOf(curvature[i], N + 1);
      rows[i][i] = held[i] ? 1 : rows[i][i];
      rows[i][N] = held[i] ? -weights[i] : -stride * gradient[i];
    }
    for (int pivot = 0; pivot < N; pivot++) {
      for (int i = 0; i < N; i++) {
        double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
        for (int j = pivot; j <= N; j++) {
          rows[i][j] -= factor * rows[pivot][j];
        }
      }
    }
    double[] change = new double[N];
    Arrays.setAll(change, i -> rows[i][N] / rows[i][i]);
    return change;
  }
}
