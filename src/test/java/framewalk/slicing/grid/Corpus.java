package framewalk.slicing.grid;

import framewalk.image.ImageFiles;
import framewalk.model.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** The sheets of a truth table, and others made from their frames. */
final class Corpus {
  private static final int VARIANTS = 2;
  private static final int LARGEST_SIDE = 96;

  private Corpus() {}

  /** A sheet, measured. {@code name} is the path of the real sheet that its frames came from. */
  record Example(String name, Kind kind, KnownSheet sheet, Detection detection) {
    Example(String name, Kind kind, KnownSheet sheet) {
      this(name, kind, sheet, new Detection(sheet.pixels(), ""));
    }

    /** The folder's first two words, so that {@code a-game} and {@code a-game-player} are one. */
    String pack() {
      return Arrays.stream(name.split("/")[0].split("-")).limit(2).collect(Collectors.joining("-"));
    }
  }

  /** Reads a table whose columns are the file, then the six numbers of its grid. */
  static List<Example> real(Path table) throws IOException {
    List<Example> examples = new ArrayList<>();
    List<String> lines = Files.readAllLines(table);
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split("\t", -1);
      int[] n =
          Arrays.stream(cells, 1, 7).mapToInt(s -> s.isEmpty() ? 0 : Integer.parseInt(s)).toArray();
      Grid truth = new Grid(n[0], n[1], n[2], n[3], n[4], n[5]);
      KnownSheet sheet = new KnownSheet(ImageFiles.read(table.resolveSibling(cells[0])), truth);
      examples.add(new Example(cells[0], Kind.REAL, sheet));
    }
    return examples;
  }

  /** The real sheets, each followed by its frames laid out in every other kind. */
  static List<Example> withVariants(List<Example> real) {
    List<Example> examples = new ArrayList<>();
    Random random = new Random(1);
    for (Example example : real) {
      examples.add(example);
      Frames frames = frames(example);
      for (Kind kind : Kind.values()) {
        boolean possible = kind != Kind.REAL && (kind != Kind.LOOSE || frames.all().size() >= 5);
        for (int i = 0; possible && i < VARIANTS; i++) {
          examples.add(new Example(example.name, kind, kind.lay(frames, random)));
        }
      }
    }
    // Shrinking can lose the last pixels of a faint frame.
    examples.removeIf(example -> example.detection.candidates() == null);
    return examples;
  }

  /** A sheet's frames, made smaller if they are large, to keep the corpus in memory. */
  static Frames frames(Example example) {
    Frames frames = new Frames(example.sheet.frames());
    int over = (Math.max(frames.width(), frames.height()) + LARGEST_SIDE - 1) / LARGEST_SIDE;
    return frames.scaled(1, over);
  }
}
