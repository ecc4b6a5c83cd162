package framewalk.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo over snapshots of an immutable value. Snapshots share whatever an edit left alone,
 * so a step costs only what it changed.
 */
public final class History<T> {
  private record Step<T>(String label, T before, T after) {}

  private final Deque<Step<T>> done = new ArrayDeque<>();
  private final Deque<Step<T>> undone = new ArrayDeque<>();
  private @Nullable Gesture openGesture;

  /** Stands for one drag: the edits made in a row with the same gesture are one step. */
  public static final class Gesture {}

  public void record(String label, T before, T after, @Nullable Gesture gesture) {
    boolean continues = gesture != null && gesture == openGesture;
    T start = continues ? done.pop().before() : before;
    undone.clear();
    // A drag that has come back to where it began leaves nothing to undo.
    boolean changed = !start.equals(after);
    if (changed) {
      done.push(new Step<>(label, start, after));
    }
    openGesture = changed ? gesture : null;
  }

  public Optional<String> undoLabel() {
    return Optional.ofNullable(done.peek()).map(Step::label);
  }

  public Optional<String> redoLabel() {
    return Optional.ofNullable(undone.peek()).map(Step::label);
  }

  /** The value from before the last step, if there is one. */
  public Optional<T> undo() {
    return move(done, undone).map(Step::before);
  }

  /** The value from after the last step undone, if there is one. */
  public Optional<T> redo() {
    return move(undone, done).map(Step::after);
  }

  private Optional<Step<T>> move(Deque<Step<T>> from, Deque<Step<T>> to) {
    openGesture = null;
    Optional<Step<T>> step = Optional.ofNullable(from.poll());
    step.ifPresent(to::push);
    return step;
  }
}
