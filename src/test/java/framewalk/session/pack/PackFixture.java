package framewalk.session.pack;

import framewalk.session.disk.TrackedFile;
import framewalk.testing.Packs;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;

/** Scans a pack in a temporary folder. */
abstract class PackFixture {
  @TempDir Path folder;

  Packs pack() {
    return new Packs(folder);
  }

  /** Each entry as its folder, its name and then its clips, "still" or "unread". */
  List<String> cards() {
    return describe(PackScan.readAll(folder));
  }

  static List<String> describe(Collection<PackEntry> entries) {
    return entries.stream()
        .map(
            entry ->
                entry
                    + ": "
                    + (entry.kind() == PackEntry.Kind.ANIMATED
                        ? String.join(" ", entry.clipNames())
                        : entry.kind().name().toLowerCase(Locale.ROOT)))
        .toList();
  }

  PackEntry entry(String name) {
    return PackScan.readAll(folder).stream()
        .filter(entry -> entry.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static void save(PackEntry entry) {
    TrackedFile.create(entry.savePath(), entry.document(), entry.base());
  }
}
