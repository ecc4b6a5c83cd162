package framewalk.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The licences of all that is bundled. */
final class Notices {
  private static final String INDEX = "THIRD-PARTY.txt";

  private Notices() {}

  static void write(Path jar, Path folder) throws IOException {
    Build.copy(Build.SOURCES.resolve("notices"), folder);
    String runtime = System.getProperty("java.vendor") + " build " + Runtime.version();
    Build.fill("notices/" + INDEX, Map.of("RUNTIME", runtime), folder.resolve(INDEX));
    requireEveryLibraryIn(Files.readString(folder.resolve(INDEX)));
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Files.copy(
          zip.getPath("com/formdev/flatlaf/fonts/inter/LICENSE.txt"), folder.resolve("Inter.txt"));
      for (Path entry : Build.walk(zip.getPath("META-INF"))) {
        String name = entry.getFileName().toString();
        if (name.equals("NOTICE") || name.endsWith("-LICENSE")) {
          Build.copy(entry, folder.resolve("notices").resolve(name));
        }
      }
    }
  }

  /** The class path is Maven's, where a library lies in {@code ARTIFACT/VERSION/}. */
  private static void requireEveryLibraryIn(String index) throws IOException {
    List<String> words = List.of(index.split("[\\s,()]+"));
    List<String> unlisted =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .filter(entry -> entry.endsWith(".jar"))
            .map(entry -> Path.of(entry).getParent().getParent().getFileName().toString())
            .filter(artifact -> !words.contains(artifact))
            .toList();
    if (!unlisted.isEmpty()) {
      throw new IOException("add the licences of " + unlisted + " to packaging/notices/" + INDEX);
    }
  }
}
