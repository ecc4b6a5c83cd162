package framewalk.files;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a folder held at one moment, less hidden files. One that cannot be read holds nothing.
 *
 * @param names of its files and folders
 */
public record FolderListing(Path folder, FolderStamp stamp, Set<String> names) {
  public static FolderListing of(Path folder) {
    FolderStamp stamp = new FolderStamp(folder);
    return new FolderListing(
        folder,
        stamp,
        stamp.namesNow().stream()
            .filter(name -> !name.startsWith("."))
            .collect(Collectors.toSet()));
  }

  /** This one, unless the folder has changed. That takes one look at the folder's own time. */
  public FolderListing refreshed() {
    return stamp.isCurrent() ? this : of(folder);
  }

  public Stream<Path> entries() {
    return names.stream().map(folder::resolve);
  }
}
