package framewalk.session.pack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;

/** Which clip file or data file each image belongs to, across a whole pack. Thread-safe. */
final class Claims {
  /** The strongest first. */
  enum Rank {
    /** A clip file that lists all the files of its card. */
    WHOLE_CARD,
    CLIP_FILE,
    DATA_FILE
  }

  /** {@code files} starts with the file that makes the claim. */
  record Claim(Rank rank, List<Path> files) {
    Path file() {
      return files.get(0);
    }
  }

  /** Tells whether these files still have these owners. It does not read the disk. */
  record Unchanged(Claims claims, Set<Path> files, Map<Path, Path> owners)
      implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() {
      return claims.ownersOf(files).equals(owners);
    }
  }

  private static final Comparator<Claim> STRONGEST_FIRST =
      Comparator.comparing(Claim::rank)
          .thenComparingInt(claim -> -claim.files().size())
          .thenComparing(Claim::file);

  private final Map<Path, List<Claim>> byFolder = new HashMap<>();
  private final Map<Path, TreeSet<Claim>> byFile = new HashMap<>();

  /** Replaces the claims that the files in one folder make. */
  synchronized void set(Path folder, List<Claim> claims) {
    for (Claim old : byFolder.getOrDefault(folder, List.of())) {
      old.files().forEach(file -> requireNonNull(byFile.get(file)).remove(old));
    }
    byFolder.compute(folder, (same, old) -> claims.isEmpty() ? null : claims);
    for (Claim claim : claims) {
      claim
          .files()
          .forEach(
              file ->
                  byFile.computeIfAbsent(file, first -> new TreeSet<>(STRONGEST_FIRST)).add(claim));
    }
  }

  /** Drops the claims from folders that are gone. Reads the disk. */
  synchronized void dropMissing() {
    byFolder.keySet().stream()
        .filter(folder -> !Files.isDirectory(folder))
        .toList()
        .forEach(folder -> set(folder, List.of()));
  }

  /** The owner of each of the files that has one. */
  synchronized Map<Path, Path> ownersOf(Collection<Path> files) {
    Map<Path, Path> owners = new HashMap<>();
    for (Path file : files) {
      TreeSet<Claim> claims = byFile.get(file);
      if (claims != null && !claims.isEmpty()) {
        owners.put(file, claims.first().file());
      }
    }
    return owners;
  }
}
