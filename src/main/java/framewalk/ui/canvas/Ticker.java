package framewalk.ui.canvas;

import framewalk.playback.Schedule;
import framewalk.session.preview.Transport;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;

/** The timer that drives everything that moves in one tab. It stops when nothing does. */
public final class Ticker {
  private final Optional<Transport> transport;
  private final LongSupplier nanoClock;
  private final Set<Runnable> listeners = new CopyOnWriteArraySet<>();
  private final Set<LongConsumer> animations = new CopyOnWriteArraySet<>();
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long pulseNanos) {
          tick();
        }
      };
  private boolean running;
  private boolean seen;
  private long lastNanos;

  public Ticker(Transport transport, LongSupplier nanoClock) {
    this(Optional.of(transport), nanoClock);
  }

  /** For a tab with no preview, in which only {@linkplain #animate animations} move. */
  public Ticker(LongSupplier nanoClock) {
    this(Optional.empty(), nanoClock);
  }

  private Ticker(Optional<Transport> transport, LongSupplier nanoClock) {
    this.transport = transport;
    this.nanoClock = nanoClock;
    transport.ifPresent(preview -> preview.addListener(this::followTransport));
  }

  /** Calls the listener on every tick for as long as the node is in a scene. */
  public void whileShown(Node node, Runnable listener) {
    node.sceneProperty()
        .addListener(
            (property, before, scene) -> {
              if (scene == null) {
                listeners.remove(listener);
              } else {
                listeners.add(listener);
              }
            });
  }

  /**
   * Tells it of the time that passes while the node is in a scene, even if the preview is paused.
   */
  public void animate(Node node, LongConsumer elapsedNanos) {
    node.sceneProperty()
        .addListener(
            (property, before, scene) -> {
              if (scene == null) {
                animations.remove(elapsedNanos);
              } else {
                animations.add(elapsedNanos);
              }
              followTransport();
            });
  }

  /** It rests until it is seen, and while its tab is hidden or the window minimised. */
  public void setSeen(boolean seen) {
    this.seen = seen;
    followTransport();
  }

  int thumbnailFrame(Schedule schedule) {
    return transport.orElseThrow().thumbnailFrame(schedule);
  }

  public boolean isRunning() {
    return running;
  }

  private void followTransport() {
    boolean wanted =
        seen && (transport.filter(Transport::isRunning).isPresent() || !animations.isEmpty());
    if (wanted && !running) {
      lastNanos = nanoClock.getAsLong();
      timer.start();
    } else if (!wanted) {
      timer.stop();
    }
    running = wanted;
  }

  private void tick() {
    long now = nanoClock.getAsLong();
    long elapsed = now - lastNanos;
    lastNanos = now;
    // A dialog that moves covers the window, which need not be drawn meanwhile.
    if (animations.isEmpty()) {
      transport.ifPresent(preview -> preview.advance(elapsed));
      listeners.forEach(Runnable::run);
    }
    animations.forEach(animation -> animation.accept(elapsed));
  }
}
