package framewalk.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/**
 * Where a command's results, warnings and errors go.
 *
 * @param errIsTerminal whether a person is watching {@code err}, so that progress may be shown
 */
public record Console(PrintWriter out, PrintWriter err, BooleanSupplier errIsTerminal) {
  public Console(PrintWriter out, PrintWriter err) {
    this(out, err, () -> false);
  }

  /** UTF-8 whatever the locale, since scripts read names from it. */
  public static Console standard() {
    return new Console(
        new PrintWriter(System.out, true, StandardCharsets.UTF_8),
        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
        Console::standardErrorIsTerminal);
  }

  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  private static boolean standardErrorIsTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      // Java itself can tell only whether standard input and output are a terminal.
      return System.console() != null;
    }
  }

  void print(Object result) {
    out.println(result);
  }

  /** One line, whatever a name in it holds. */
  void report(String problem) {
    err.println("framewalk: " + oneLine(problem));
  }

  static String oneLine(String text) {
    return text.replaceAll("\\R|\\p{Cc}", " ");
  }
}
