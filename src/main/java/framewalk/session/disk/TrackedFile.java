package framewalk.session.disk;

import framewalk.clipfile.ClipFile;
import framewalk.edit.PathEdits;
import framewalk.files.Digests;
import framewalk.files.FileProblems;
import framewalk.files.FileStamp;
import framewalk.files.TextFiles;
import framewalk.model.Document;
import framewalk.model.FramewalkException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A clip file, and the content of it that the user knows of. Saving over any other is refused.
 * Content is compared and not times, so a touch or a checkout of the same text is no change.
 */
public final class TrackedFile {
  private static final String ABSENT = "";

  private final Path path;
  private final Path base;
  private String known;
  private @Nullable FileStamp stamp;
  private @Nullable DiskChange change;

  /**
   * The paths in the file start from {@code base}. {@code known} is a {@link DiskChange#digest}.
   */
  public TrackedFile(Path path, Path base, String known) {
    this.base = base;
    this.path = path.toAbsolutePath().normalize();
    this.known = known;
  }

  /** {@code text} is what was just read from it. */
  public static TrackedFile holding(Path path, Path base, String text) {
    return new TrackedFile(path, base, digestOf(text));
  }

  /** Writes a file that was not tracked, whatever it held. */
  public static TrackedFile create(Path path, Document document, Path folder) {
    return holding(path, ClipFileFolder.real(path), Saving.save(document, folder, path));
  }

  /** Git may change the line breaks of a file that nobody has edited. */
  private static String digestOf(String text) {
    return Digests.of(
        text.replace("\uFEFF", "").replaceAll("\r\n?", "\n").getBytes(StandardCharsets.UTF_8));
  }

  public Path path() {
    return path;
  }

  public synchronized String known() {
    return known;
  }

  /** The user has seen this change, so a save may replace it. */
  public synchronized void accept(DiskChange seen) {
    known = seen.digest();
  }

  /**
   * How the file differs from what is known, with its paths from {@code folder}. Reads the disk.
   */
  public Optional<DiskChange> look(Path folder) {
    if (stamp == null || !stamp.isCurrent()) {
      stamp = FileStamp.of(path);
      change = stamp.exists() ? read(folder) : new DiskChange(ABSENT, null, null);
    }
    return Optional.ofNullable(change).filter(found -> !found.digest().equals(known()));
  }

  private @Nullable DiskChange read(Path folder) {
    String digest = "unreadable";
    try {
      String text = TextFiles.read(path);
      digest = digestOf(text);
      return digest.equals(known())
          ? null
          : new DiskChange(digest, PathEdits.rebased(ClipFile.parse(text), base, folder), null);
    } catch (FramewalkException e) {
      return new DiskChange(digest, null, FileProblems.named(e, path).getMessage());
    }
  }

  /** Saves, unless that would overwrite a change, which is then returned. */
  public Optional<DiskChange> save(Document document, Path folder) {
    stamp = null;
    Optional<DiskChange> inTheWay = look(folder).filter(found -> !found.isRemoval());
    if (inTheWay.isEmpty()) {
      accept(new DiskChange(digestOf(Saving.save(document, folder, path, base)), document, null));
      stamp = null;
    }
    return inTheWay;
  }
}
