package framewalk.storage;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import jdk.net.ExtendedSocketOptions;

/**
 * A folder of Unix-domain sockets that only this user can enter. It is not in the {@link
 * UserFolder}, which may be read-only, on a network drive, or too deep: a socket's path has room
 * for about 100 bytes.
 */
public final class SocketFolder {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  private final Path path;

  private SocketFolder(Path path) {
    this.path = path;
  }

  /** Where the folder belongs on this system. */
  public static Path usualParent() {
    // Windows keeps other users out of the profile, but TEMP may name a shared folder.
    return System.getProperty("os.name").startsWith("Windows")
        ? Path.of(System.getProperty("user.home"), "AppData", "Local", "Temp")
        : Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** Makes the folder if it is missing, and refuses one that another user could have prepared. */
  public static SocketFolder in(Path parent) throws IOException {
    if (!parent.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return new SocketFolder(Files.createDirectories(parent.resolve("framewalk")));
    }
    Path path = parent.resolve("framewalk-" + System.getProperty("user.name"));
    try {
      Files.createDirectory(path, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
    } catch (FileAlreadyExistsException usual) {
      // It is checked below, whoever made it.
    }
    PosixFileAttributes found =
        Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    SocketFolder folder = new SocketFolder(path);
    if (!found.isDirectory()
        || !found.permissions().equals(OWNER_ONLY)
        || !folder.isThisUser(found.owner())) {
      throw new IOException(path + " is not a private folder");
    }
    return folder;
  }

  /** Refuses another user's process, on the systems that tell whose it is. */
  public void checkPeer(SocketChannel channel) throws IOException {
    if (channel.supportedOptions().contains(ExtendedSocketOptions.SO_PEERCRED)
        && !isThisUser(channel.getOption(ExtendedSocketOptions.SO_PEERCRED).user())) {
      throw new IOException("the other process is another user's");
    }
  }

  private boolean isThisUser(UserPrincipal user) throws IOException {
    return path.getFileSystem()
        .getUserPrincipalLookupService()
        .lookupPrincipalByName(System.getProperty("user.name"))
        .equals(user);
  }

  /** A file for processes to lock while they list and add sockets. */
  public FileChannel openLockFile() throws IOException {
    return FileChannel.open(
        path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** The sockets of a group, oldest first. */
  public List<Path> list(String group) throws IOException {
    String[] names = path.toFile().list();
    if (names == null) {
      throw new IOException(path + " cannot be listed");
    }
    List<Path> sockets = new ArrayList<>();
    for (String name : names) {
      if (name.startsWith(group + "-")) {
        sockets.add(path.resolve(name));
      }
    }
    Collections.sort(sockets);
    return sockets;
  }

  /**
   * Adds a socket to a group. It is named after the time, so that a closed one's name is not
   * reused.
   */
  public ServerSocketChannel add(String group) throws IOException {
    long time = System.currentTimeMillis();
    Path socket;
    do {
      socket = path.resolve(group + "-" + Long.toHexString(time++));
    } while (Files.exists(socket, LinkOption.NOFOLLOW_LINKS));
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    try {
      return server.bind(UnixDomainSocketAddress.of(socket));
    } catch (IOException e) {
      server.close();
      throw e;
    }
  }

  /** Deletes a socket's file, which the system leaves behind when the socket closes. */
  public void remove(Path socket) throws IOException {
    Files.deleteIfExists(socket);
  }
}
