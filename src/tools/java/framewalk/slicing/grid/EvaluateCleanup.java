package framewalk.slicing.grid;

import framewalk.image.png.PngEncoder;
import framewalk.model.Grid;
import framewalk.model.Rect;
import framewalk.model.Sheet;
import framewalk.render.Flattening;
import framewalk.render.Pixels;
import framewalk.session.open.LoadedDocument;
import framewalk.session.open.Opener;
import framewalk.session.open.SheetOptions;
import framewalk.slicing.grid.art.Axis;
import framewalk.slicing.grid.art.ColorKeys;
import framewalk.slicing.grid.art.SheetArt;
import framewalk.slicing.rough.Spoiled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * Spoils the sheets of a truth table, opens them as the window does, and prints how many get their
 * grid, and how much of the art and of the background is then right.
 *
 * <p>Arguments: the table; {@code tuning} or {@code held-out}, which are alternate repositories;
 * and optionally a pattern for the names of the {@link Spoiling}s. Misses go to standard error.
 */
public final class EvaluateCleanup {
  private static final int MOST_PIXELS = 1 << 20;

  private record Outcome(boolean grid, double kept, double removed) {}

  private EvaluateCleanup() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, Spoiled> sheets = sheetsOf(Path.of(arguments[0]), arguments[1].equals("tuning"));
    Path file = Files.createTempFile("sheet", ".png");
    System.out.println(
        "| Spoiled by | Sheets | Grid right | Art kept | Background removed | Both 98% |");
    for (Spoiling spoiling : Spoiling.values()) {
      if (arguments.length < 3 || spoiling.name().matches(arguments[2])) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Map.Entry<String, Spoiled> sheet : sheets.entrySet()) {
          Random random = new Random((sheet.getKey() + spoiling).hashCode());
          outcomes.add(
              open(
                  spoiling.applyTo(sheet.getValue(), random),
                  file,
                  spoiling + " " + sheet.getKey()));
        }
        System.out.printf(
            Locale.ROOT,
            "| %s | %d | %.1f%% | %.1f%% | %.1f%% | %.1f%% |%n",
            spoiling,
            outcomes.size(),
            percent(outcomes, outcome -> outcome.grid ? 1 : 0),
            percent(outcomes, Outcome::kept),
            percent(outcomes, Outcome::removed),
            percent(outcomes, outcome -> Math.min(outcome.kept, outcome.removed) >= 0.98 ? 1 : 0));
      }
    }
    Files.delete(file);
  }

  private static double percent(List<Outcome> outcomes, ToDoubleFunction<Outcome> value) {
    return 100 * outcomes.stream().mapToDouble(value).average().orElse(0);
  }

  /**
   * Each sheet with a transparent background, and with no credits or other marks outside its cells.
   */
  static Map<String, Spoiled> sheetsOf(Path table, boolean tuning) throws IOException {
    List<Corpus.Example> all = Corpus.real(table);
    List<String> packs = all.stream().map(Corpus.Example::pack).distinct().toList();
    Map<String, Spoiled> sheets = new LinkedHashMap<>();
    for (Corpus.Example example : all) {
      Pixels pixels = example.sheet().pixels();
      if ((packs.indexOf(example.pack()) % 2 == 0) == tuning
          && pixels.argb().length <= MOST_PIXELS) {
        Pixels art = Flattening.flatten(pixels, List.of(), ColorKeys.keyOf(pixels));
        int caption = new SheetArt(art).limit(Axis.Y);
        art.fill(new Rect(0, caption, art.width(), art.height()), 0);
        sheets.put(example.name(), Spoiled.of(art, example.sheet().truth()));
      }
    }
    return sheets;
  }

  private static Outcome open(Spoiled spoiled, Path file, String name) throws IOException {
    Files.write(file, PngEncoder.encode(spoiled.image()));
    LoadedDocument opened = Opener.open(List.of(file), SheetOptions.AUTO);
    Sheet sheet = opened.document().sheets().get(0);
    Pixels shown = opened.images().picture(sheet, 0).orElseThrow().image().whole();
    Grid grid = sheet.grid();
    Outcome outcome =
        new Outcome(
            grid != null && new KnownSheet(spoiled.art(), spoiled.grid()).accepts(grid),
            spoiled.artKept(shown),
            spoiled.backgroundRemoved(shown));
    if (!outcome.grid || Math.min(outcome.kept, outcome.removed) < 0.98) {
      System.err.printf(
          Locale.ROOT,
          "%s: kept %.3f, removed %.3f; %s; %s%n",
          name,
          outcome.kept,
          outcome.removed,
          outcome.grid ? "grid right" : grid + " for " + spoiled.grid(),
          sheet.extras().json().values());
    }
    return outcome;
  }
}
