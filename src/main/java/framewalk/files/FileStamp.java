package framewalk.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * How a file was at one moment. Asking the file system again works everywhere, which the JDK's
 * watcher does not: it takes seconds on macOS, and misses what other computers do to a network
 * folder. Take the stamp before reading, so that a change during the read is not missed.
 */
public final class FileStamp {
  /** Some file systems keep times to two seconds, so two saves in that time can look alike. */
  private static final long UNSURE_MILLIS = 3000;

  private static final long LARGEST_COMPARED = 16 << 20;
  private static final long NO_CHECKSUM = -1;

  private record Attributes(
      long size, FileTime modified, @Nullable Object identity, boolean readable) {}

  private final Path file;
  private final @Nullable Attributes look;
  private final long takenMillis = System.currentTimeMillis();
  private volatile long checksum = NO_CHECKSUM;

  private FileStamp(Path file) {
    this.file = file;
    look = lookAt(file);
    if (look != null && look.size() <= LARGEST_COMPARED && isUnsure(look.modified())) {
      checksum = checksumOf(file);
    }
  }

  /** A missing file has a stamp too, which is out of date once the file appears. */
  public static FileStamp of(Path file) {
    return new FileStamp(file);
  }

  public Path file() {
    return file;
  }

  public boolean isCurrent() {
    if (!Objects.equals(look, lookAt(file))) {
      return false;
    }
    if (checksum != NO_CHECKSUM) {
      boolean settled = System.currentTimeMillis() - takenMillis > UNSURE_MILLIS;
      if (checksum != checksumOf(file)) {
        return false;
      }
      checksum = settled ? NO_CHECKSUM : checksum;
    }
    return true;
  }

  /** A coarse time is never trusted, since a server's clock need not agree with ours. */
  private boolean isUnsure(FileTime modified) {
    return modified.to(TimeUnit.MICROSECONDS) % 1_000_000 == 0
        || Math.abs(takenMillis - modified.toMillis()) < UNSURE_MILLIS;
  }

  private static @Nullable Attributes lookAt(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      // On Windows a file cannot be read while a program is writing it.
      return now.isRegularFile()
          ? new Attributes(
              now.size(), now.lastModifiedTime(), now.fileKey(), Files.isReadable(file))
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  private static long checksumOf(Path file) {
    CRC32 sum = new CRC32();
    try (InputStream in = new CheckedInputStream(Files.newInputStream(file), sum)) {
      in.transferTo(OutputStream.nullOutputStream());
      return sum.getValue();
    } catch (IOException e) {
      return Long.MAX_VALUE;
    }
  }

  public boolean exists() {
    return look != null;
  }
}
