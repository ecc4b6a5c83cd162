package framewalk.ui.kit;

import framewalk.session.Transport;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.LongSupplier;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;

/** The one timer that drives everything that moves. It runs only while the transport does. */
public final class Ticker {
  private final Transport transport;
  private final LongSupplier nanoClock;
  private final Set<Runnable> listeners = new CopyOnWriteArraySet<>();
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long pulseNanos) {
          tick();
        }
      };
  private boolean running;
  private boolean seen = true;
  private long lastNanos;

  public Ticker(Transport transport, LongSupplier nanoClock) {
    this.transport = transport;
    this.nanoClock = nanoClock;
    transport.addListener(this::followTransport);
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

  /** Rests while the window is minimised or closed. */
  public void restWhile(ObservableBooleanValue unseen) {
    unseen.addListener(
        (property, before, now) -> {
          seen = !now;
          followTransport();
        });
  }

  public boolean isRunning() {
    return running;
  }

  private void followTransport() {
    boolean wanted = seen && transport.isRunning();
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
    transport.advance(now - lastNanos);
    lastNanos = now;
    listeners.forEach(Runnable::run);
  }
}
