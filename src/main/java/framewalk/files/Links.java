package framewalk.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Where paths lead through symbolic links, whether or not a file is there yet. */
public final class Links {
  /** As many as Linux follows. A longer chain goes round in a circle. */
  private static final int LONGEST_CHAIN = 40;

  private Links() {}

  /** The absolute path with no link in it. */
  public static Path followed(Path file) {
    return followed(file.toAbsolutePath(), LONGEST_CHAIN);
  }

  private static Path followed(Path file, int linksLeft) {
    try {
      return linksLeft > 0 && Files.isSymbolicLink(file)
          ? followed(file.resolveSibling(Files.readSymbolicLink(file)), linksLeft - 1)
          : file.toRealPath();
    } catch (IOException notThere) {
      Path folder = file.getParent();
      return folder == null
          ? file
          : followed(folder, linksLeft)
              .resolve(Objects.requireNonNull(file.getFileName()))
              .normalize();
    }
  }

  /**
   * A path to the same file that is safe to normalize. The system takes {@code link/..} for the
   * folder above the link's target, where {@link Path#normalize} gives the one above the link.
   */
  public static Path safeToNormalize(Path file) {
    return file.equals(file.normalize()) || followed(file).equals(followed(file.normalize()))
        ? file
        : followed(file);
  }
}
