package framewalk.cli;

/** A command line that is malformed, as opposed to one whose files are at fault. */
final class WrongUsage extends RuntimeException {
  private static final long serialVersionUID = 1L;

  WrongUsage(String problem) {
    super(problem);
  }

  WrongUsage(String problem, Throwable cause) {
    super(problem, cause);
  }
}
