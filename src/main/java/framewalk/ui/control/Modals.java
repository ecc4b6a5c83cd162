package framewalk.ui.control;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the other windows from being used while a dialog is open. On Linux, JavaFX does that by
 * fixing their size, which takes a window out of its maximised state (JDK-8332222). There we hold
 * back their input ourselves.
 */
public final class Modals {
  private static final boolean ON_LINUX = System.getProperty("os.name").startsWith("Linux");

  /** What to give a dialog, before {@link #blockOthersWhileShown}. */
  public static final Modality MODALITY = ON_LINUX ? Modality.NONE : Modality.APPLICATION_MODAL;

  /** The dialogs that are open, oldest first. A system file chooser has no window of ours. */
  private static final List<Optional<Window>> OPEN = new ArrayList<>();

  private static final Queue<Runnable> WAITING = new ArrayDeque<>();

  private Modals() {}

  public static boolean isAnyOpen() {
    return !OPEN.isEmpty();
  }

  /** The dialog that has the keys, unless it is a file chooser. */
  public static Optional<Window> topDialog() {
    return OPEN.isEmpty() ? Optional.empty() : OPEN.get(OPEN.size() - 1);
  }

  /** Runs this at once, or after the last dialog has closed and its answer has been acted on. */
  public static void whenNoneIsOpen(Runnable work) {
    WAITING.add(work);
    runWaiting();
  }

  private static void runWaiting() {
    while (!isAnyOpen() && !WAITING.isEmpty()) {
      WAITING.remove().run();
    }
  }

  private static void noteClosed(Optional<Window> dialog) {
    OPEN.remove(dialog);
    // Two turns later, since a dialog acts on its answer one turn after it closes.
    Platform.runLater(() -> Platform.runLater(Modals::runWaiting));
  }

  /** For a dialog that has just been shown. */
  public static void blockOthersWhileShown(Window dialog) {
    Runnable release = ON_LINUX ? blockAllBut(dialog) : () -> {};
    OPEN.add(Optional.of(dialog));
    dialog
        .showingProperty()
        .subscribe(
            () -> {
              release.run();
              noteClosed(Optional.of(dialog));
            });
  }

  /** Runs a file chooser, giving it the owner that it may have. */
  public static <T extends @Nullable Object> T choose(
      Stage owner, Function<@Nullable Window, T> chooser) {
    boolean mayHaveOwner = !ON_LINUX || !owner.isMaximized();
    Runnable release = mayHaveOwner ? () -> {} : blockAllBut(null);
    OPEN.add(Optional.empty());
    try {
      return chooser.apply(mayHaveOwner ? owner : null);
    } finally {
      release.run();
      noteClosed(Optional.empty());
    }
  }

  /** Returns what ends the block. */
  private static Runnable blockAllBut(@Nullable Window dialog) {
    EventHandler<Event> block =
        event -> {
          boolean closing = event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST;
          if (closing || event instanceof InputEvent) {
            event.consume();
          }
          boolean pressed =
              event.getEventType() == MouseEvent.MOUSE_PRESSED
                  || event.getEventType() == KeyEvent.KEY_PRESSED;
          if (dialog != null && (closing || pressed)) {
            dialog.requestFocus();
          }
        };
    List<Window> others =
        Window.getWindows().stream()
            .filter(window -> window instanceof Stage && !window.equals(dialog))
            .toList();
    others.forEach(window -> window.addEventFilter(Event.ANY, block));
    return () -> others.forEach(window -> window.removeEventFilter(Event.ANY, block));
  }
}
