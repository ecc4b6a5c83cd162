package framewalk.slicing.grid;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Properties;

/** How much each clue counts: one unit of score makes a grid e times as likely. */
final class Weights {
  static final Weights STANDARD = load();

  private final double[] byIndex;

  Weights(double[] byIndex) {
    this.byIndex = byIndex.clone();
  }

  double at(int index) {
    return byIndex[index];
  }

  private static Weights load() {
    Properties table = new Properties();
    try (InputStream in = Weights.class.getResourceAsStream("weights.properties")) {
      table.load(Objects.requireNonNull(in, "weights.properties is missing"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Weights(
        Arrays.stream(Clue.values())
            .mapToDouble(clue -> Double.parseDouble(table.getProperty(clue.name(), "0")))
            .toArray());
  }
}
