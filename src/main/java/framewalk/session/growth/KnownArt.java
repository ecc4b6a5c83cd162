package framewalk.session.growth;

import framewalk.files.Digests;
import framewalk.files.FileFinder;
import framewalk.storage.Preferences;
import framewalk.storage.UserFolder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a character's folders and sheets held when nothing was left to ask about them. It is kept
 * between runs for each clip file, in Framewalk's own folder.
 */
final class KnownArt {
  private final Map<String, String> values = new HashMap<>();
  private final UserFolder home;
  private @Nullable Path clipFile;
  private @Nullable Preferences kept;
  private boolean unsaved;
  private boolean firstLook = true;

  KnownArt(UserFolder home) {
    this.home = home;
  }

  /**
   * Turns to the character's clip file, which is null until it is saved. What is known moves along.
   *
   * @return which files count as new where nothing is known: at the first look, those that were
   *     changed after the clip file
   */
  Predicate<Path> belongTo(@Nullable Path file) {
    long saved = firstLook && file != null ? file.toFile().lastModified() : 0;
    firstLook = false;
    if (file != null && !file.equals(clipFile)) {
      clipFile = file;
      String name =
          Digests.of(FileFinder.identity(file).toString().getBytes(StandardCharsets.UTF_8));
      kept = Preferences.load(home.seenArt().resolve(name + ".properties"));
      unsaved = !values.isEmpty();
    }
    return path -> saved > 0 && path.toFile().lastModified() > saved;
  }

  /** For a folder or an image. */
  Optional<String> get(Path path) {
    Preferences earlier = kept;
    return Optional.ofNullable(
        values.computeIfAbsent(
            keyOf(path),
            key -> earlier == null ? null : earlier.get(key, text -> text).orElse(null)));
  }

  void put(Path path, String content) {
    unsaved |= !get(path).equals(Optional.of(content));
    values.put(keyOf(path), content);
  }

  private static String keyOf(Path path) {
    return FileFinder.identity(path).toString();
  }

  void save() {
    if (kept != null && unsaved) {
      values.forEach(kept::put);
      kept.save();
      unsaved = false;
    }
  }
}
