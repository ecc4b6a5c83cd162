package framewalk.cli;

import java.util.Set;

/** One thing that {@code framewalk} does. */
interface Command {
  /**
   * How it is called.
   *
   * @param operands as the help shows them
   */
  record Usage(String operands, String description, Set<Flag> flags) {}

  Usage usage();

  /** Returns the exit status. */
  int run(Arguments arguments);
}
