package framewalk.session.handover;

import framewalk.session.handover.Conversation.Signal;
import framewalk.storage.SocketFolder;
import java.io.IOException;
import java.net.ConnectException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a start gives its files to a running window or becomes a window itself. Every
 * window listens on a socket of its own, and the oldest that answers takes the files.
 *
 * @param socketParent where the {@link SocketFolder} is
 * @param patience how long the other process may be silent before it counts as frozen
 */
public record HandOver(Desk desk, Path socketParent, Duration patience) {
  public static HandOver standard() {
    return new HandOver(Desk.standard(), SocketFolder.usualParent(), Duration.ofSeconds(3));
  }

  /** The inbox for a new window, whatever others are running. */
  public Inbox listen() {
    return offer(List.of()).orElseThrow();
  }

  /**
   * Returns nothing once a running window has taken the files. Otherwise, and always if there are
   * no files, the caller must show a window, and gets the inbox for it.
   */
  public Optional<Inbox> offer(List<Path> files) {
    try {
      SocketFolder folder = SocketFolder.in(socketParent);
      String deskName = desk.name();
      String group = Integer.toHexString(deskName.hashCode());
      List<Path> tried = new ArrayList<>();
      while (true) {
        Path socket;
        // Of several starts at once, the lock lets only the first find that there is no window.
        try (FileChannel lockFile = folder.openLockFile()) {
          Deadline deadline = Deadline.start(lockFile, patience);
          lockFile.lock();
          deadline.meet();
          List<Path> sockets = folder.list(group);
          sockets.removeAll(tried);
          if (files.isEmpty() || sockets.isEmpty()) {
            return Optional.of(Inbox.listening(folder, folder.add(group), deskName, patience));
          }
          socket = sockets.get(0);
        }
        if (isTaken(files, folder, socket, deskName)) {
          return Optional.empty();
        }
        tried.add(socket);
      }
    } catch (IOException | UnsupportedOperationException noChannel) {
      return Optional.of(Inbox.unreachable());
    }
  }

  private boolean isTaken(List<Path> files, SocketFolder folder, Path socket, String deskName) {
    try (SocketChannel channel = SocketChannel.open(StandardProtocolFamily.UNIX)) {
      Deadline deadline = Deadline.start(channel, patience);
      try {
        channel.connect(UnixDomainSocketAddress.of(socket));
      } catch (ConnectException leftByKilledProcess) {
        folder.remove(socket);
        return false;
      }
      folder.checkPeer(channel);
      Conversation window = new Conversation(channel, deskName);
      window.sendRequest(files);
      window.expect(Signal.READY);
      deadline.meet();
      window.send(Signal.CONFIRMED);
      window.expect(Signal.TAKEN);
      return true;
    } catch (IOException frozenOrGone) {
      return false;
    }
  }
}
