package framewalk.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Third-party sheets and tables. They lie outside the project; without them a test is skipped. */
public final class RealData {
  private static final Path FOLDER = Path.of(System.getProperty("framewalk.testData", "../shared"));

  private RealData() {}

  public static Path path(String name) {
    assumeTrue(Files.isDirectory(FOLDER), "no third-party test data at " + FOLDER);
    return FOLDER.resolve(name).toAbsolutePath().normalize();
  }

  /** The rows of a tab-separated table, by the names in its header. */
  public static List<Map<String, String>> table(String name) {
    try {
      List<String> lines = Files.readAllLines(path(name));
      String[] header = lines.get(0).split("\t");
      List<Map<String, String>> rows = new ArrayList<>();
      for (String line : lines.subList(1, lines.size())) {
        String[] cells = line.split("\t", -1);
        Map<String, String> row = new HashMap<>();
        for (int i = 0; i < header.length; i++) {
          row.put(header[i], cells[i]);
        }
        rows.add(row);
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
