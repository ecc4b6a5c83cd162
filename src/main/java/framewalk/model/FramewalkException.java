package framewalk.model;

import org.jspecify.annotations.Nullable;

/**
 * A problem that the user can mend. The message is one line that gives the cause and what to do,
 * and is shown as it is. Any other exception is a bug.
 */
public final class FramewalkException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public FramewalkException(String message) {
    super(message);
  }

  public FramewalkException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** The same problem, with the file or the place where it was met put in front. */
  public FramewalkException at(Object place) {
    return new FramewalkException(place + ": " + getMessage(), this);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
