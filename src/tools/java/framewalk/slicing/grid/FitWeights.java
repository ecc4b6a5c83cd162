package framewalk.slicing.grid;

import framewalk.slicing.grid.Corpus.Example;
import framewalk.slicing.grid.art.Axis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Fits the weights of the clues. Arguments: the truth table, and the properties file to write. */
public final class FitWeights {
  private final List<Question> questions = new ArrayList<>();
  private final double[] onEverything;

  FitWeights(List<Example> examples) {
    ToDoubleFunction<Example> importance = importance(examples);
    for (Example example : examples) {
      for (Axis axis : Axis.values()) {
        questions.add(Question.ofAxis(example, axis, importance.applyAsDouble(example)));
      }
    }
    questions.removeIf(question -> !question.isAnswerable());
    double[] forAxes = Softmax.fit(questions, new double[Clue.COUNT]);
    for (Example example : examples) {
      questions.add(
          Question.ofGrid(example, new Weights(forAxes), importance.applyAsDouble(example)));
    }
    questions.removeIf(question -> !question.isAnswerable());
    onEverything = Softmax.fit(questions, forAxes);
  }

  public static void main(String[] args) throws IOException {
    new FitWeights(Corpus.withVariants(Corpus.real(Path.of(args[0])))).write(Path.of(args[1]));
  }

  Weights onAllPacks() {
    return withHints(onEverything);
  }

  Weights without(String pack) {
    List<Question> others = questions.stream().filter(q -> !q.pack().equals(pack)).toList();
    return withHints(Softmax.fit(others, onEverything));
  }

  void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(
        "# The weight of each Clue. FitWeights writes this file, and keeps the hints as set here.");
    Weights weights = onAllPacks();
    for (Clue clue : Clue.values()) {
      lines.add(String.format(Locale.ROOT, "%-21s = %6.2f", clue, weights.at(clue.index())));
    }
    Files.write(file, lines);
  }

  private static Weights withHints(double[] fitted) {
    double[] weights = fitted.clone();
    for (Clue clue : Clue.values()) {
      if (clue.sense == Clue.Sense.HINT) {
        weights[clue.index()] = Weights.STANDARD.at(clue.ordinal());
      }
    }
    return new Weights(weights);
  }

  /** Each kind counts by its share, and a pack by the square root of its number of sheets. */
  private static ToDoubleFunction<Example> importance(List<Example> examples) {
    Map<String, Long> packs =
        examples.stream().collect(Collectors.groupingBy(Example::pack, Collectors.counting()));
    ToDoubleFunction<Example> inPack = example -> 1 / Math.sqrt(packs.get(example.pack()));
    Map<Kind, Double> kinds =
        examples.stream()
            .collect(Collectors.groupingBy(Example::kind, Collectors.summingDouble(inPack)));
    int shares = Arrays.stream(Kind.values()).mapToInt(kind -> kind.share).sum();
    return example ->
        inPack.applyAsDouble(example) / kinds.get(example.kind()) * example.kind().share / shares;
  }
}
