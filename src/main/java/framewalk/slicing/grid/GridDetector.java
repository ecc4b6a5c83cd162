package framewalk.slicing.grid;

import framewalk.model.Rect;
import framewalk.render.Pixels;
import framewalk.slicing.grid.Ranking.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the grid of a sheet: proposes divisions of each axis, weighs every {@link Clue} about them,
 * and ranks the pairs. Throws {@link java.util.concurrent.CancellationException} when its thread is
 * interrupted.
 */
public final class GridDetector {
  private GridDetector() {}

  /** The likeliest grid of pixels whose colour key is not yet applied. The name is only a hint. */
  public static GridGuess detect(Pixels pixels, String fileName) {
    return detect(pixels, fileName, List.of());
  }

  /** The same for a sheet that had text in these areas, which may have moved its cells. */
  public static GridGuess detect(Pixels pixels, String fileName, List<Rect> erased) {
    Detection detection = new Detection(pixels, fileName, erased);
    return detection.guess(detection.rank(Weights.STANDARD, List.of()));
  }

  /** The grids of one character's strips, in order. They lean to one frame size but may differ. */
  public static List<GridGuess> detectTogether(List<Pixels> sheets, List<String> fileNames) {
    if (sheets.size() != fileNames.size()) {
      throw new IllegalArgumentException(sheets.size() + " sheets, " + fileNames.size() + " names");
    }
    return together(
        IntStream.range(0, sheets.size())
            .mapToObj(i -> new Detection(sheets.get(i), fileNames.get(i)))
            .toList(),
        Weights.STANDARD);
  }

  static List<GridGuess> together(List<Detection> strips, Weights weights) {
    List<Choice> alone = strips.stream().map(s -> s.rank(weights, List.of()).get(0)).toList();
    List<GridGuess> guesses = new ArrayList<>();
    for (Detection strip : strips) {
      List<Choice> siblings = new ArrayList<>(alone);
      siblings.remove(guesses.size());
      guesses.add(strip.guess(strip.rank(weights, siblings)));
    }
    return List.copyOf(guesses);
  }
}
