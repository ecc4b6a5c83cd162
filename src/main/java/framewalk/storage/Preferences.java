package framewalk.storage;

import framewalk.model.FramewalkException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the window remembers between runs. A damaged file or value reads as the default. */
public final class Preferences {
  private static final Logger LOG = Logger.getLogger(Preferences.class.getName());
  private static final int RECENT_FILES = 10;

  private final Path file;
  private final Properties values = new Properties();

  private Preferences(Path file) {
    this.file = file;
  }

  public static Preferences load(Path file) {
    Preferences preferences = new Preferences(file);
    try (Reader reader = Files.newBufferedReader(file)) {
      preferences.values.load(reader);
    } catch (IOException | IllegalArgumentException e) {
      LOG.log(Level.FINE, "Starting with default preferences", e);
    }
    return preferences;
  }

  /** Failing to remember is not worth interrupting the user for. */
  public synchronized void save() {
    try {
      StringWriter text = new StringWriter();
      values.store(text, null);
      StagedWrite.save(file, text.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException | FramewalkException e) {
      LOG.log(Level.FINE, "Could not save preferences", e);
    }
  }

  public void put(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  /** The value, or empty if there is none or {@code parse} refuses it. */
  public <T> Optional<T> get(String key, Function<String, T> parse) {
    try {
      return Optional.ofNullable(values.getProperty(key)).map(parse);
    } catch (IllegalArgumentException | FramewalkException e) {
      return Optional.empty();
    }
  }

  /** A copy of the values whose keys start with this. */
  public Map<String, String> startingWith(String prefix) {
    return values.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .collect(Collectors.toMap(key -> key, values::getProperty));
  }

  public double number(String key, double usual, double least, double most) {
    return get(key, Double::valueOf).filter(value -> value >= least && value <= most).orElse(usual);
  }

  /** Newest first. */
  public List<Path> recentFiles() {
    return IntStream.range(0, RECENT_FILES)
        .mapToObj(i -> get("recent." + i, Path::of))
        .flatMap(Optional::stream)
        .filter(Path::isAbsolute)
        .distinct()
        .toList();
  }

  public void addRecentFile(Path opened) {
    Path absolute = opened.toAbsolutePath().normalize();
    List<Path> recent =
        Stream.concat(Stream.of(absolute), recentFiles().stream())
            .distinct()
            .limit(RECENT_FILES)
            .toList();
    for (int i = 0; i < recent.size(); i++) {
      put("recent." + i, recent.get(i));
    }
  }
}
