package framewalk.storage;

import static java.util.Objects.requireNonNull;

import framewalk.files.FileProblems;
import framewalk.model.FramewalkException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Writes files beside their targets, and renames them into place only when all are complete. A
 * failure or a crash before then leaves every target as it was.
 */
public final class StagedWrite implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(StagedWrite.class.getName());
  private static final int MOST_LINKS = 40;

  private record Staged(Path temporary, Path target) {}

  private final Deque<Staged> staged = new ArrayDeque<>();

  /** Replaces one file, and waits until its content is on the disk. */
  public static void save(Path file, byte[] content) {
    try (StagedWrite write = new StagedWrite()) {
      write.stage(file, content, StandardOpenOption.DSYNC);
      write.commit();
    }
  }

  /** Makes any missing folders. A symbolic link is followed, and permissions are kept. */
  public void add(Path file, byte[] content) {
    stage(file, content, StandardOpenOption.WRITE);
  }

  private void stage(Path file, byte[] content, OpenOption durability) {
    try {
      boolean exists = Files.exists(file);
      Path target = followed(file.toAbsolutePath());
      if (Files.isDirectory(target)) {
        throw new FramewalkException("it is a folder; give the name of a file").at(file);
      }
      // A rename would put a file in the place of a device or a pipe.
      if (exists && !Files.isRegularFile(file)) {
        throw new FramewalkException("it is no ordinary file; give the name of one").at(file);
      }
      // A rename would replace a read-only file without asking.
      if (exists && !Files.isWritable(target)) {
        throw new AccessDeniedException(target.toString());
      }
      Path folder = requireNonNull(target.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path temporary =
          folder.resolve(
              ".framewalk-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
      staged.add(new Staged(temporary, target));
      Files.write(temporary, content, StandardOpenOption.CREATE_NEW, durability);
      if (exists) {
        copyPermissions(target, temporary);
      }
    } catch (IOException e) {
      throw FileProblems.writing(file, e);
    }
  }

  /** Where a chain of links ends, whether or not a file is there yet. */
  private static Path followed(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FramewalkException("its links go round in a circle; choose another place")
            .at(file);
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null) {
      Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
  }

  public void commit() {
    for (Staged next = staged.peek(); next != null; next = staged.peek()) {
      try {
        Files.move(next.temporary(), next.target(), StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        throw FileProblems.writing(next.target(), e);
      }
      staged.remove();
    }
  }

  /** Deletes whatever was not committed. */
  @Override
  public void close() {
    for (Staged left : staged) {
      try {
        Files.deleteIfExists(left.temporary());
      } catch (IOException e) {
        LOG.log(Level.FINE, "Could not remove " + left.temporary(), e);
      }
    }
    staged.clear();
  }
}
