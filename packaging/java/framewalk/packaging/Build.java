package framewalk.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The folders of one build, and the moving of files between them. */
record Build(String version, Path work, Path output) {
  static final Path SOURCES = Path.of("packaging");

  /** Starts from empty folders, since jlink and jpackage overwrite nothing. */
  static Build afresh(String version) throws IOException {
    Path target = Path.of("target").toAbsolutePath();
    return new Build(
        version, emptied(target.resolve("packaging")), emptied(target.resolve("installers")));
  }

  Path folder(String name) throws IOException {
    return Files.createDirectories(work.resolve(name));
  }

  /** Copies a text file from {@code packaging}, with each {@code @KEY@} in it replaced. */
  static void fill(String template, Map<String, String> values, Path file) throws IOException {
    String text = Files.readString(SOURCES.resolve(template));
    for (Map.Entry<String, String> value : values.entrySet()) {
      text = text.replace("@" + value.getKey() + "@", value.getValue());
    }
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** Copies a file, or a folder with all that is in it. */
  static void copy(Path from, Path to) throws IOException {
    for (Path file : walk(from)) {
      if (Files.isRegularFile(file)) {
        Path copy = to.resolve(from.relativize(file).toString());
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  /** Moves the one file that jpackage wrote into this folder to the output, under our name. */
  void deliver(Path folder, String name) throws IOException {
    Path made = walk(folder).stream().filter(Files::isRegularFile).findFirst().orElseThrow();
    Path file = Files.move(made, output.resolve(name));
    System.out.printf("Built %s (%.1f MB)%n", file, Files.size(file) / 1e6);
  }

  /** A name such as {@code framewalk-1.0.0-linux-amd64.deb}. */
  String fileName(String system, String extension) {
    return "framewalk-%s-%s-%s.%s"
        .formatted(version, system, System.getProperty("os.arch"), extension);
  }

  private static Path emptied(Path folder) throws IOException {
    if (Files.exists(folder)) {
      for (Path path : walk(folder)) {
        // Windows will not delete a read-only file, such as a launcher or a class archive.
        path.toFile().setWritable(true);
        Files.delete(path);
      }
    }
    return Files.createDirectories(folder);
  }

  /** Each folder comes after what it holds. */
  static List<Path> walk(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
