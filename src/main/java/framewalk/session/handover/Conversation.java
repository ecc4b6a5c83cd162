package framewalk.session.handover;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a second start and a window say to each other: a request that names the files, and then each
 * {@link Signal} in order. The start may give up only before it confirms, and the window may open
 * the files only after that, so they never open in both.
 */
final class Conversation {
  /** One byte each. */
  enum Signal {
    /** From the window: it is not frozen. */
    READY,
    /** From the start: it will wait until the window takes the files or quits. */
    CONFIRMED,
    /** From the window: it is opening the files. */
    TAKEN
  }

  /** More than any system allows a command line. */
  private static final int MAX_REQUEST_BYTES = 8 << 20;

  private static final String VERSION = "framewalk 1";

  /** The one character that no path can hold. */
  private static final String SEPARATOR = "\0";

  private final DataInputStream in;
  private final DataOutputStream out;
  private final String heading;

  /** Both sides must name the same {@code desk}. */
  Conversation(SocketChannel channel, String desk) {
    in = new DataInputStream(Channels.newInputStream(channel));
    out = new DataOutputStream(Channels.newOutputStream(channel));
    heading = VERSION + SEPARATOR + desk + SEPARATOR;
  }

  void sendRequest(List<Path> files) throws IOException {
    StringBuilder request = new StringBuilder(heading);
    for (Path file : files) {
      request.append(file.toAbsolutePath()).append(SEPARATOR);
    }
    byte[] bytes = request.toString().getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  List<Path> readRequest() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MAX_REQUEST_BYTES) {
      throw new IOException("the request is too long");
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    String request = new String(bytes, StandardCharsets.UTF_8);
    if (!request.startsWith(heading)) {
      throw new IOException("the request is not for this window");
    }
    List<Path> files = new ArrayList<>();
    try {
      for (String name : request.substring(heading.length()).split(SEPARATOR, 0)) {
        files.add(Path.of(name));
      }
    } catch (InvalidPathException e) {
      throw new IOException("this process's locale cannot spell a name", e);
    }
    if (files.isEmpty() || !files.stream().allMatch(Path::isAbsolute)) {
      throw new IOException("the request does not name whole paths");
    }
    return files;
  }

  void send(Signal signal) throws IOException {
    out.write(signal.name().charAt(0));
  }

  void expect(Signal signal) throws IOException {
    if (in.read() != signal.name().charAt(0)) {
      throw new IOException("the other process did not say " + signal);
    }
  }
}
