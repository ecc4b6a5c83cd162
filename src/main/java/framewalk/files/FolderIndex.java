package framewalk.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder's files by their {@linkplain FileFinder#folded folded} names. That of a large folder is
 * kept for a moment, so that looking up each of its files does not list it each time.
 */
record FolderIndex(Map<String, List<Path>> files, FileTime modified, long expiryNanos) {
  private static final int FEWEST_KEPT = 32;

  /**
   * A folder's time can be too coarse to show a change, so an index lasts only this many times as
   * long as it took to make. Listing is then a fixed share of the work, whatever the folder's size.
   */
  private static final int LIFETIME = 20;

  private static final Map<Path, FolderIndex> KEPT = new ConcurrentHashMap<>();

  /** The folder's files whose names fold to the same as this one. */
  static List<Path> namesakes(Path folder, String name) {
    try {
      FileTime modified = Files.getLastModifiedTime(folder);
      FolderIndex index = KEPT.get(folder);
      if (index == null || index.hasExpired() || !index.modified.equals(modified)) {
        index = list(folder, modified);
      }
      return index.files.getOrDefault(FileFinder.folded(name), List.of());
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  private static FolderIndex list(Path folder, FileTime modified) throws IOException {
    long start = System.nanoTime();
    Map<String, List<Path>> files;
    try (Stream<Path> all = Files.list(folder)) {
      files =
          all.collect(
              Collectors.groupingBy(file -> FileFinder.folded(String.valueOf(file.getFileName()))));
    }
    long now = System.nanoTime();
    FolderIndex index = new FolderIndex(files, modified, now + LIFETIME * (now - start));
    if (files.size() >= FEWEST_KEPT) {
      KEPT.values().removeIf(FolderIndex::hasExpired);
      KEPT.put(folder, index);
    }
    return index;
  }

  private boolean hasExpired() {
    return System.nanoTime() - expiryNanos > 0;
  }
}
