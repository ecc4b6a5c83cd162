package framewalk.files;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which names a folder held at one moment. Take the stamp before listing the folder. */
public final class FolderStamp {
  /** Some file systems keep times to two seconds, so two changes in that time can look alike. */
  private static final long UNSURE_MILLIS = 3000;

  private final File folder;
  private final long modified;
  private final boolean readable;
  private volatile @Nullable Set<String> names;

  public FolderStamp(Path path) {
    folder = path.toFile();
    modified = folder.lastModified();
    readable = folder.canRead();
    names = isSettled() ? null : namesNow();
  }

  public boolean isCurrent() {
    boolean settled = isSettled();
    Set<String> known = names;
    if (folder.lastModified() != modified
        || folder.canRead() != readable
        || (known != null && !known.equals(namesNow()))) {
      return false;
    }
    names = settled ? null : known;
    return true;
  }

  private boolean isSettled() {
    return Math.abs(System.currentTimeMillis() - modified) > UNSURE_MILLIS;
  }

  Set<String> namesNow() {
    return Set.copyOf(Arrays.asList(requireNonNullElse(folder.list(), new String[0])));
  }
}
