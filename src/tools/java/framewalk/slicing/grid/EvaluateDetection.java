package framewalk.slicing.grid;

import framewalk.slicing.grid.Corpus.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Measures detection with the checked-in weights, and with weights fitted without the pack that
 * each sheet comes from. Argument: the truth table.
 */
public final class EvaluateDetection {
  private EvaluateDetection() {}

  public static void main(String[] args) throws IOException {
    List<Example> real = Corpus.real(Path.of(args[0]));
    List<Example> examples = Corpus.withVariants(real);
    FitWeights fit = new FitWeights(examples);
    Map<String, Weights> heldOut = new HashMap<>();
    real.forEach(example -> heldOut.computeIfAbsent(example.pack(), fit::without));

    Tally fitted = new Tally();
    real.forEach(example -> fitted.add(example.sheet(), guess(example, Weights.STANDARD)));
    print("REAL, fitted", fitted);

    System.out.println("With each of " + heldOut.size() + " packs held out:");
    Map<Kind, Tally> kinds = new EnumMap<>(Kind.class);
    for (Example example : examples) {
      GridGuess guess = guess(example, heldOut.get(example.pack()));
      boolean right =
          kinds.computeIfAbsent(example.kind(), kind -> new Tally()).add(example.sheet(), guess);
      if (!right && example.kind() == Kind.REAL) {
        System.out.println("missed " + example.name() + ": " + guess.grid());
      }
    }
    kinds.forEach((kind, tally) -> print(kind.name(), tally));
    evaluateFolders(real, heldOut);
  }

  /** Four strips of one to six frames from each sheet; in a mixed folder, one is cropped. */
  private static void evaluateFolders(List<Example> real, Map<String, Weights> heldOut) {
    Random random = new Random(2);
    for (String kind : List.of("one size", "mixed")) {
      Tally alone = new Tally();
      Tally together = new Tally();
      for (Example example : real) {
        Frames frames = Corpus.frames(example);
        List<Example> strips = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
          Frames strip = frames.run(random.nextInt(frames.all().size()), 1 + random.nextInt(6), 6);
          boolean odd = kind.equals("mixed") && i == 0;
          strips.add(
              new Example(example.name(), Kind.STRIP, (odd ? strip.cropped(1) : strip).laid()));
        }
        Weights weights = heldOut.get(example.pack());
        List<GridGuess> guesses =
            GridDetector.together(strips.stream().map(Example::detection).toList(), weights);
        for (int i = 0; i < strips.size(); i++) {
          alone.add(strips.get(i).sheet(), guess(strips.get(i), weights));
          together.add(strips.get(i).sheet(), guesses.get(i));
        }
      }
      print(kind + ", alone", alone);
      print(kind + ", together", together);
    }
  }

  private static GridGuess guess(Example example, Weights weights) {
    return example.detection().guess(example.detection().rank(weights, List.of()));
  }

  private static void print(String label, Tally tally) {
    System.out.printf("%-19s %s%n", label, tally);
  }
}
