package framewalk;

import framewalk.cli.Commands;
import framewalk.cli.Console;
import framewalk.ui.shell.EditorApplication;
import java.nio.file.Path;
import java.util.List;

/** Starts a command or the window. A plain class, so that a command loads no JavaFX. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // The image readers need no display, and must not make a command ask for one.
    System.setProperty("java.awt.headless", "true");
    System.exit(Commands.execute(Console.standard(), Main::openWindow, arguments));
  }

  private static void openWindow(List<Path> files) {
    EditorApplication.open(files);
  }
}
