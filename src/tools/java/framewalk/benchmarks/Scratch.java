package framewalk.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders for a benchmark's files. */
final class Scratch {
  private Scratch() {}

  /** A new one under {@code target}. */
  static Path folder() throws IOException {
    return Files.createTempDirectory(Files.createDirectories(Path.of("target/benchmarks")), "run")
        .toAbsolutePath();
  }
}
