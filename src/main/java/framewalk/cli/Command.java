package framewalk.cli;

import java.util.List;
import java.util.Set;
import org.apache.commons.cli.Option;

/** One thing that {@code framewalk} does. */
interface Command {
  /**
   * How it is called.
   *
   * @param operands as the help shows them
   */
  record Usage(String operands, String description, List<Option> options) {
    Usage(String operands, String description, Set<Flag> flags) {
      this(operands, description, Flag.optionsOf(flags));
    }
  }

  Usage usage();

  /** Returns the exit status. */
  int run(Arguments arguments);
}
