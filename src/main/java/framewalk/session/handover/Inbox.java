package framewalk.session.handover;

import framewalk.session.handover.Conversation.Signal;
import framewalk.storage.SocketFolder;
import java.io.Closeable;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Receives the files of later starts for one window. They wait here until the window is up. */
public final class Inbox implements AutoCloseable {
  /** Files whose sender waits until {@code taken} is run, or until the inbox closes. */
  public record Delivery(List<Path> files, Runnable taken) {}

  private record Recipient(Executor thread, Consumer<Delivery> receive) {}

  private final CompletableFuture<Recipient> recipient = new CompletableFuture<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "framewalk-inbox");
            thread.setDaemon(true);
            return thread;
          });
  private final Closeable socket;

  private Inbox(Closeable socket) {
    this.socket = socket;
  }

  static Inbox unreachable() {
    return new Inbox(() -> {});
  }

  static Inbox listening(
      SocketFolder folder, ServerSocketChannel server, String desk, Duration patience)
      throws IOException {
    Path file = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
    Inbox inbox =
        new Inbox(
            () -> {
              server.close();
              folder.remove(file);
            });
    inbox.threads.execute(
        () -> inbox.acceptAll(server, channel -> inbox.answer(channel, folder, desk, patience)));
    return inbox;
  }

  /** Starts to pass deliveries to a window, on its thread. */
  public void deliverTo(Executor windowThread, Consumer<Delivery> receive) {
    recipient.complete(new Recipient(windowThread, receive));
  }

  /** Each sender gets a thread, so that a silent one holds up no other. */
  private void acceptAll(ServerSocketChannel server, Consumer<SocketChannel> answer) {
    try {
      while (true) {
        SocketChannel channel = server.accept();
        try {
          threads.execute(() -> answer.accept(channel));
        } catch (RejectedExecutionException closing) {
          channel.close();
        }
      }
    } catch (IOException e) {
      log("Stopped listening", e);
    }
  }

  private void answer(SocketChannel channel, SocketFolder folder, String desk, Duration patience) {
    try (channel) {
      Deadline deadline = Deadline.start(channel, patience);
      folder.checkPeer(channel);
      Conversation sender = new Conversation(channel, desk);
      List<Path> files = sender.readRequest();
      // A window that is still starting is slow to answer, but is worth waiting for.
      if (recipient.isDone()) {
        CountDownLatch awake = new CountDownLatch(1);
        recipient.get().thread().execute(awake::countDown);
        if (!awake.await(patience.toMillis(), TimeUnit.MILLISECONDS)) {
          return;
        }
      }
      sender.send(Signal.READY);
      sender.expect(Signal.CONFIRMED);
      deadline.meet();
      Recipient window = recipient.get();
      CountDownLatch taken = new CountDownLatch(1);
      window.thread().execute(() -> window.receive().accept(new Delivery(files, taken::countDown)));
      taken.await();
      sender.send(Signal.TAKEN);
    } catch (IOException | ExecutionException | InterruptedException e) {
      log("Files were not handed over", e);
    }
  }

  /** Senders that still wait go on to another window, or start their own. */
  @Override
  public void close() {
    threads.shutdownNow();
    try {
      socket.close();
    } catch (IOException e) {
      log("Could not remove the socket", e);
    }
  }

  private static void log(String message, Exception cause) {
    Logger.getLogger(Inbox.class.getName()).log(Level.FINE, message, cause);
  }
}
