package framewalk.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Where a command's results, warnings and errors go. */
public record Console(PrintWriter out, PrintWriter err) {
  /** UTF-8 whatever the locale, since scripts read names from it. */
  public static Console standard() {
    return new Console(
        new PrintWriter(System.out, true, StandardCharsets.UTF_8),
        new PrintWriter(System.err, true, StandardCharsets.UTF_8));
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
