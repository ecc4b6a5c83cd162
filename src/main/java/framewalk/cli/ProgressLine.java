package framewalk.cli;

/** A count that is rewritten in place on a terminal, and wiped at the end. Scripts see none. */
final class ProgressLine implements AutoCloseable {
  private final Console console;
  private final boolean shows;
  private final String task;
  private final int total;
  private int done;
  private String line = "";

  ProgressLine(Console console, String task, int total) {
    this.console = console;
    this.task = task;
    this.total = total;
    shows = console.errIsTerminal().getAsBoolean();
  }

  /** Counts one more step as begun. */
  synchronized void advance() {
    if (shows && done % Math.max(1, total / 100) == 0) {
      line = task + " " + (done + 1) + " of " + total;
      write(line);
    }
    done++;
  }

  @Override
  public synchronized void close() {
    if (!line.isEmpty()) {
      write(" ".repeat(line.length()) + "\r");
    }
  }

  private void write(String text) {
    console.err().print("\r" + text);
    console.err().flush();
  }
}
