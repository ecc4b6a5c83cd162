package framewalk.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a slow question that keeps changing. One job runs at a time, so a drag that asks a
 * hundred times is answered for where it started and where it ended.
 */
public final class LatestResultJob<Q, A> {
  private final Jobs jobs;
  private final Function<Q, A> work;
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable Q wanted;
  private @Nullable Q answered;
  private @Nullable A answer;
  private boolean working;

  public LatestResultJob(Jobs jobs, Function<Q, A> work) {
    this.jobs = jobs;
    this.work = work;
  }

  /** Told when an answer arrives. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** The answer to this very question, if it is known. If not, it is worked out. */
  public Optional<A> ask(Q question) {
    wanted = question;
    if (!working && !question.equals(answered)) {
      working = true;
      jobs.quietly(
          () -> work.apply(question),
          result -> arrived(question, result),
          () -> arrived(question, null));
    }
    return question.equals(answered) ? Optional.ofNullable(answer) : Optional.empty();
  }

  /**
   * The last answer, which may be to an earlier question. Showing it meanwhile avoids a flicker.
   */
  public Optional<A> last() {
    return Optional.ofNullable(answer);
  }

  private void arrived(Q question, @Nullable A result) {
    working = false;
    answered = question;
    answer = result;
    if (wanted != null) {
      ask(wanted);
    }
    listeners.forEach(Runnable::run);
  }
}
